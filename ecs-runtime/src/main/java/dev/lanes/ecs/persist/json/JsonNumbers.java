package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.state.value.Input;
import dev.lanes.ecs.state.value.Numerals;
import dev.lanes.ecs.state.value.PackWriter;
import dev.lanes.ecs.state.value.Spellings;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Converts the next token to a number, straight from its text and without consuming it. */
final class JsonNumbers {
  /** Any integer written in this many characters fits a long. */
  private static final int SHORT_INTEGER = 18;

  private final Tokens tokens;
  private final JsonParser parser;
  private final Input in;

  JsonNumbers(Tokens tokens, Input in) {
    this.tokens = tokens;
    this.in = in;
    parser = tokens.parser();
  }

  long whole(long min, long max) throws IOException {
    if (isQuotedWhole()) {
      return Numerals.whole(parser.getText(), min, max, in);
    }
    if (!tokens.peek().isNumeric() || isSpelled()) {
      throw in.expected("a whole number");
    }
    if (isInteger() && parser.getTextLength() <= SHORT_INTEGER) {
      long value = parser.getLongValue();
      if (value >= min && value <= max) {
        return value;
      }
    }
    return Numerals.whole(parser.getText(), min, max, in);
  }

  float float32() throws IOException {
    if (isSpelled()) {
      return Numerals.spelledFloat(parser.getText(), in);
    }
    float value = isInteger() ? Float.parseFloat(parser.getText()) : parser.getFloatValue();
    return Float.isFinite(value) ? value : Numerals.finite(value, parser.getText(), in);
  }

  double float64() throws IOException {
    if (isSpelled()) {
      return Numerals.spelledDouble(parser.getText(), in);
    }
    double value = isInteger() ? Double.parseDouble(parser.getText()) : parser.getDoubleValue();
    return Double.isFinite(value) ? value : Numerals.finite(value, parser.getText(), in);
  }

  /** Packs the number as the dtype that it was saved with, or as text if that is unknown. */
  void pack(@Nullable DType dtype, PackWriter out) throws IOException {
    if (isSpelled()) {
      out.writeString(parser.getText());
    } else if (dtype == DType.FLOAT32) {
      out.writeFloat(float32());
    } else if (dtype == DType.FLOAT64) {
      out.writeDouble(float64());
    } else if (dtype != null && tokens.peek() == JsonToken.VALUE_NUMBER_INT) {
      out.writeLong(whole(Long.MIN_VALUE, Long.MAX_VALUE));
    } else {
      out.writeNumeral(parser.getText());
    }
  }

  boolean isQuotedWhole() throws IOException {
    return tokens.peek() == JsonToken.VALUE_STRING && Spellings.isWhole(parser.getText());
  }

  /** Jackson would take one to a float by way of an int, and lose the sign of -0. */
  private boolean isInteger() throws IOException {
    return tokens.peek() == JsonToken.VALUE_NUMBER_INT;
  }

  /** Returns whether the number is a string or a bare word, as NaN and the infinities are. */
  private boolean isSpelled() throws IOException {
    JsonToken token = tokens.peek();
    if (!token.isNumeric() && token != JsonToken.VALUE_STRING) {
      throw in.expected("a number");
    }
    if (token == JsonToken.VALUE_STRING) {
      return true;
    }
    return parser.getTextCharacters()[parser.getTextOffset() + parser.getTextLength() - 1] > '9';
  }
}
