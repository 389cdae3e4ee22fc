package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.base.ParserBase;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.lanes.ecs.persist.Format;
import dev.lanes.ecs.persist.Limits;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.Wording;
import dev.lanes.ecs.save.SaveException;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Jackson's tokens with one of lookahead, and its failures in plain words. */
final class Tokens {
  private static final Pattern CULPRIT =
      Pattern.compile("(?:character \\(|token |marker )'(.{1,40}?)'");

  private final Place place;
  private final Limits limits;
  private final TextDecoder text;
  private final JsonParser parser;
  private @Nullable JsonToken next;
  private boolean begun;

  private boolean isBroken;

  Tokens(InputStream bytes, Limits limits, Place place) throws IOException {
    this.limits = limits;
    this.place = place;
    text = new TextDecoder(bytes);
    parser = JsonFormat.factory(limits).createParser(text);
  }

  /** Returns the parser, which is at the token last peeked. */
  JsonParser parser() {
    return parser;
  }

  JsonToken peek() throws SaveException {
    JsonToken token = next;
    return token != null ? token : advance();
  }

  JsonToken take() throws SaveException {
    JsonToken token = peek();
    next = null;
    return token;
  }

  boolean isBroken() {
    return isBroken;
  }

  /** Refuses anything but space and comments after the outermost value. */
  void end() throws SaveException {
    String problem = "there is more after the end of the save. Remove it.";
    try {
      if (parser.nextToken() != null) {
        throw error(problem);
      }
      if (text.hasBytesLeft()) {
        throw place.error(position(parser.currentLocation()), notText());
      }
      parser.close();
    } catch (JsonProcessingException trailing) {
      throw place.error(position(parser.currentLocation()), problem);
    } catch (IOException failure) {
      throw place.failure(failure);
    }
  }

  /** Returns the line of the token last peeked, above its column. */
  long position() {
    // Asked for every id and codec value, so it is worth not making a location.
    return parser instanceof ParserBase base && parser.currentToken() == JsonToken.VALUE_STRING
        ? Place.position(base.getTokenLineNr(), base.getTokenColumnNr() - 1)
        : position(parser.currentTokenLocation());
  }

  private SaveException error(String problem) {
    return place.error(position(), problem);
  }

  /** Refuses the next token. */
  SaveException expected(String what) throws IOException {
    String found =
        switch (peek()) {
          case START_ARRAY -> "an array";
          case START_OBJECT -> "an object";
          case END_ARRAY -> "the end of the array";
          case END_OBJECT -> "the end of the object";
          case FIELD_NAME -> "the key " + Wording.quote(parser.getText());
          case VALUE_STRING -> "the string " + Wording.quote(parser.getText());
          default -> Wording.clip(parser.getText());
        };
    return error("expected " + what + ", but found " + found + ".");
  }

  private JsonToken advance() throws SaveException {
    JsonToken token = fetch();
    if (token == null) {
      isBroken = true;
      throw error(text.hasBytesLeft() ? explainEnd() : "the file is empty. Use another copy.");
    }
    next = token;
    begun = true;
    return token;
  }

  private @Nullable JsonToken fetch() throws SaveException {
    try {
      JsonToken token = parser.nextToken();
      if (token == JsonToken.VALUE_STRING) {
        // It is otherwise read on demand, and could fail anywhere.
        parser.finishToken();
        if (parser.getTextLength() > limits.stringLength()) {
          throw error(limits.tooLong());
        }
      }

      return token;
    } catch (JsonProcessingException invalid) {
      isBroken = true;
      JsonLocation at = invalid.getLocation();
      throw place.error(position(at == null ? parser.currentLocation() : at), explain(invalid));
    } catch (IOException failure) {
      isBroken = true;
      throw place.failure(failure);
    }
  }

  private String explainEnd() {
    if (!begun) {
      return Format.NOT_A_SAVE;
    }
    return text.isMalformed()
        ? notText()
        : "the file ends before the save does. It was cut short, or lacks a closing bracket.";
  }

  private String notText() {
    return "these bytes are not " + text.charset() + " text. Save the file as UTF-8.";
  }

  private String explain(JsonProcessingException invalid) {
    if (!begun || text.hasEnded()) {
      return explainEnd();
    }
    if (invalid instanceof StreamConstraintsException) {
      String message = String.valueOf(invalid.getMessage());
      if (message.startsWith("Number")) {
        return "a number has more than " + JsonFormat.MAX_NUMBER_LENGTH + " digits. Shorten it.";
      }
      return message.contains("nesting") ? limits.tooDeep() : limits.tooLong();
    }
    Matcher culprit = CULPRIT.matcher(String.valueOf(invalid.getMessage()));
    return "this is not valid JSON"
        + (culprit.find() ? " at '" + culprit.group(1) + "'" : "")
        + ". Check the commas, colons, brackets, double quotes, backslashes and numbers here.";
  }

  private static long position(JsonLocation at) {
    return Place.position(at.getLineNr(), at.getColumnNr());
  }
}
