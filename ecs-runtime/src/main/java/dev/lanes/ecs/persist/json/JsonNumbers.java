package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberInput;
import dev.lanes.ecs.persist.Wording;
import java.io.IOException;
import java.math.BigDecimal;

/** Converts the next token to a number, straight from its text and without consuming it. */
final class JsonNumbers {
  /** Any integer written in this many characters fits a long. */
  private static final int SHORT_INTEGER = 18;

  private final Tokens tokens;
  private final JsonParser parser;

  JsonNumbers(Tokens tokens) {
    this.tokens = tokens;
    parser = tokens.parser();
  }

  long whole(long min, long max) throws IOException {
    JsonToken token = tokens.peek();
    if (!token.isNumeric() || isSpelled()) {
      throw tokens.expected("a whole number");
    }
    try {
      long value =
          token == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() <= SHORT_INTEGER
              ? parser.getLongValue()
              : new BigDecimal(parser.getText()).longValueExact();
      if (value >= min && value <= max) {
        return value;
      }
    } catch (ArithmeticException | NumberFormatException inexact) {
      // A fraction, or beyond a long: refused below.
    }
    double roughly = Double.parseDouble(parser.getText());
    boolean inRange = roughly > min && roughly < max;
    throw tokens.expected("a whole number" + (inRange ? "" : " from " + min + " to " + max));
  }

  float float32() throws IOException {
    boolean spelled = isSpelled();
    float value =
        spelled
            ? Spellings.parseNonFiniteFloat(parser.getText())
            : NumberInput.parseFloat(
                parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength(), true);
    check(spelled, Float.isFinite(value), "FLOAT32 (up to about 3.4E38)");
    return value;
  }

  double float64() throws IOException {
    boolean spelled = isSpelled();
    double value =
        spelled
            ? Spellings.parseNonFiniteDouble(parser.getText())
            : NumberInput.parseDouble(
                parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength(), true);
    check(spelled, Double.isFinite(value), "FLOAT64 (up to about 1.8E308)");
    return value;
  }

  /** Returns whether the number is a string or a bare word, as NaN and the infinities are. */
  private boolean isSpelled() throws IOException {
    JsonToken token = tokens.peek();
    if (!token.isNumeric() && token != JsonToken.VALUE_STRING) {
      throw tokens.expected("a number");
    }
    int last = parser.getTextOffset() + parser.getTextLength() - 1;
    return token == JsonToken.VALUE_STRING || parser.getTextCharacters()[last] > '9';
  }

  private void check(boolean spelled, boolean finite, String dtype) throws IOException {
    if (spelled && finite) {
      throw tokens.expected("a number without quotes, \"NaN\", \"Infinity\" or \"-Infinity\"");
    }
    if (!spelled && !finite) {
      throw tokens.error(Wording.clip(parser.getText()) + " does not fit " + dtype + ".");
    }
  }
}
