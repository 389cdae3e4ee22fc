package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.lanes.ecs.persist.Format;
import dev.lanes.ecs.persist.Metered;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Jackson's tokens with one of lookahead, and its failures in plain words. */
final class Tokens {
  private static final String NOT_JSON =
      "this is not valid JSON. Check the commas, colons, brackets, double quotes and numbers here, that"
          + " true, false and null are in lower case, and that the file is saved as UTF-8.";
  private static final String BAD_STRING =
      "this string is not valid JSON. Check its backslashes, its closing quote and that it has no"
          + " line break or tab, and that the file is saved as UTF-8.";

  private final Place place;
  private final Limits limits;
  private final Metered bytes;
  private final JsonParser parser;
  private @Nullable JsonToken next;
  private boolean begun;

  private boolean isBroken;

  Tokens(InputStream source, Limits limits, Place place) throws IOException {
    this.limits = limits;
    this.place = place;
    bytes = new Metered(source, count -> {});
    try {
      parser = JsonFormat.factory(limits).createParser(bytes);
    } catch (CharConversionException noText) {
      throw place.locate(noText, Place.NO_POSITION, Format.NOT_A_SAVE);
    }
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

      parser.close();
    } catch (JsonProcessingException | CharConversionException trailing) {
      throw place.error(position(parser.currentLocation()), problem);
    } catch (IOException failure) {
      throw place.failure(failure);
    }
  }

  /** Returns the line of the token last peeked, above its column. */
  long position() {
    return position(parser.currentTokenLocation());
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
      throw error("the file is empty. Use another copy.");
    }
    next = token;
    begun = true;
    return token;
  }

  private @Nullable JsonToken fetch() throws SaveException {
    boolean isInString = false;
    try {
      JsonToken token = parser.nextToken();
      if (token == JsonToken.VALUE_STRING) {
        // It is otherwise read on demand, and could fail anywhere.
        isInString = true;
        parser.finishToken();
      }
      if ((isInString || token == JsonToken.FIELD_NAME)
          && parser.getTextLength() > limits.stringLength()) {
        throw error(limits.tooLong());
      }
      return token;
    } catch (JsonProcessingException | CharConversionException invalid) {
      isBroken = true;
      JsonLocation stated =
          invalid instanceof JsonProcessingException json ? json.getLocation() : null;
      long at = position(stated == null ? parser.currentLocation() : stated);
      throw place.locate(invalid, at, explain(invalid, isInString));
    } catch (IOException failure) {
      isBroken = true;
      throw place.failure(failure);
    }
  }

  private String explain(IOException invalid, boolean isInString) {
    if (!begun) {
      return Format.NOT_A_SAVE;
    }
    if (invalid instanceof StreamConstraintsException) {
      return isInString ? limits.tooLong() : explainLimit();
    }
    if (bytes.hasEnded()) {
      return "the file ends before the save does. It was cut short, or lacks a closing bracket.";
    }
    return isInString ? BAD_STRING : NOT_JSON;
  }

  /** Jackson has one exception for all its limits, and reads a key along with its number. */
  private String explainLimit() {
    JsonStreamContext context = parser.getParsingContext();
    if (context.getNestingDepth() > limits.depth()) {
      return limits.tooDeep();
    }
    return context.inObject() && parser.currentToken() != JsonToken.FIELD_NAME
        ? limits.tooLong()
        : "a number has more than " + JsonFormat.MAX_NUMBER_LENGTH + " digits. Shorten it.";
  }

  private static long position(JsonLocation at) {
    return Place.position(at.getLineNr(), at.getColumnNr());
  }
}
