package dev.lanes.ecs.save.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.Spellings;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that a save has no type for. They are written as strings, which a field of their own
 * type reads back. Where nothing says the type, an object with one key around the string does.
 */
final class BigNumbers {
  private static final String DECIMAL = "$lanes:decimal";
  private static final String INTEGER = "$lanes:integer";
  private static final String LONG = "$lanes:long";

  /** Longer ones cost more than linear time to read. */
  private static final int MAX_LENGTH = 100_000;

  private BigNumbers() {}

  static boolean isBig(@Nullable Object value, boolean quotesLongs) {
    return value instanceof BigDecimal
        || value instanceof BigInteger
        || (quotesLongs && value instanceof Long whole && Spellings.needsQuotes(whole));
  }

  static void writeTagged(Object number, ValueWriter out) throws IOException {
    out.beginObject();
    out.writeName(number instanceof BigDecimal ? DECIMAL : number instanceof Long ? LONG : INTEGER);
    out.writeString(checked(number.toString()));
    out.endObject();
  }

  /** Copies the next object if {@link #writeTagged} wrote it, and returns whether it did. */
  static boolean readTagged(PackInput in, JsonGenerator tokens) throws IOException {
    String key = in.peekOnlyKey();
    if (key == null || !List.of(DECIMAL, INTEGER, LONG).contains(key)) {
      return false;
    }
    in.beginObject();
    in.readName();
    String text = checked(in.readString());
    in.endObject();
    try {
      switch (key) {
        case DECIMAL -> tokens.writeNumber(new BigDecimal(text));
        case INTEGER -> tokens.writeNumber(new BigInteger(text));
        default -> tokens.writeNumber(Long.parseLong(text));
      }
    } catch (NumberFormatException notNumber) {
      throw in.error(Wording.quote(text) + " is no number that " + key + " can hold. Correct it.");
    }
    return true;
  }

  /** Copies the next number if a long or a double would round it, and returns whether it did. */
  static boolean readExact(PackInput in, JsonGenerator tokens) throws IOException {
    String text = in.peekNumeral();
    if (text == null) {
      return false;
    }
    double nearest = Double.parseDouble(text);
    if (nearest == 0 || Double.isInfinite(nearest)) {
      return false;
    }
    BigDecimal exact = new BigDecimal(text);
    boolean isDouble = exact.compareTo(new BigDecimal(NumberOutput.toString(nearest, true))) == 0;
    if (in.peek() == ValueReader.Kind.DECIMAL) {
      if (isDouble || isDoubleInFull(exact, nearest)) {
        return false;
      }
      tokens.writeNumber(exact);
    } else if (exact.toBigInteger().bitLength() < Long.SIZE) {
      return false;
    } else if (isDouble && exact.compareTo(BigDecimal.valueOf(nearest)) == 0) {
      // As JavaScript spells 1e19. Jackson takes a double to a BigInteger through valueOf.
      tokens.writeNumber(nearest);
    } else {
      tokens.writeNumber(exact.toBigInteger());
    }
    in.skipValue();
    return true;
  }

  /** C and JDK 17 may write a double in more digits than it needs, up to 17. */
  private static boolean isDoubleInFull(BigDecimal exact, double nearest) {
    return exact.precision() <= 17
        && new BigDecimal(nearest).round(new MathContext(exact.precision())).compareTo(exact) == 0;
  }

  private static String checked(String number) throws SaveException {
    if (number.length() > MAX_LENGTH) {
      throw new SaveException(
          "a number has more than " + MAX_LENGTH + " digits. Keep it as a string.");
    }
    return number;
  }
}
