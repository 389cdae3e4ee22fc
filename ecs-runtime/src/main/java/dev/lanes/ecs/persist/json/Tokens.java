package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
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
  private final TextDecoder text;
  private final JsonParser parser;
  private @Nullable JsonToken next;
  private boolean begun;

  /** Kept, since a codec may catch it, and the parser cannot go on. */
  private @Nullable SaveException broken;

  Tokens(InputStream bytes, Place place) throws IOException {
    this.place = place;
    text = new TextDecoder(bytes);
    parser = JsonFormat.FACTORY.createParser(text);
  }

  /** Returns the parser, which is at the token last peeked. */
  JsonParser parser() {
    return parser;
  }

  JsonToken peek() throws SaveException {
    JsonToken token = next;
    if (token == null) {
      token = fetch();
      if (token == null) {
        throw error(text.hasBytesLeft() ? explainEnd() : "the file is empty. Use another copy.");
      }
      next = token;
      begun = true;
    }
    return token;
  }

  void consume() {
    next = null;
  }

  /** Refuses anything but space and comments after the outermost value. */
  void end() throws SaveException {
    String problem = "there is more after the end of the save. Remove it.";
    try {
      if (parser.nextToken() != null) {
        throw error(problem);
      }
      if (text.hasBytesLeft()) {
        throw errorAt(position(parser.currentLocation()), notText());
      }
      parser.close();
    } catch (JsonProcessingException trailing) {
      throw errorAt(position(parser.currentLocation()), problem);
    } catch (IOException failure) {
      throw place.failure(failure);
    }
  }

  /** Returns the line of the token last peeked, above its column. */
  long position() {
    return position(parser.currentTokenLocation());
  }

  SaveException error(String problem) {
    return errorAt(position(), problem);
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

  SaveException errorAt(long position, String problem) {
    return place.error("line " + (position >> 32) + ", column " + (int) position, problem);
  }

  private @Nullable JsonToken fetch() throws SaveException {
    if (broken != null) {
      throw broken;
    }
    try {
      JsonToken token = parser.nextToken();
      if (token == JsonToken.VALUE_STRING) {
        // It is otherwise read on demand, and could fail anywhere.
        parser.finishToken();
      }
      return token;
    } catch (JsonProcessingException invalid) {
      JsonLocation at = invalid.getLocation();
      broken = errorAt(position(at == null ? parser.currentLocation() : at), explain(invalid));
    } catch (IOException failure) {
      broken = place.failure(failure);
    }
    throw broken;
  }

  private String explainEnd() {
    if (!begun) {
      return "this is not a Lanes save, which is JSON text that starts with {. Check the path.";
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
      return "a number has more than " + JsonFormat.MAX_NUMBER_LENGTH + " digits. Shorten it.";
    }
    Matcher culprit = CULPRIT.matcher(String.valueOf(invalid.getMessage()));
    return "this is not valid JSON"
        + (culprit.find() ? " at '" + culprit.group(1) + "'" : "")
        + ". Check the commas, colons, brackets, double quotes, backslashes and numbers here.";
  }

  private static long position(JsonLocation at) {
    return (long) at.getLineNr() << 32 | Math.max(1, at.getColumnNr());
  }
}
