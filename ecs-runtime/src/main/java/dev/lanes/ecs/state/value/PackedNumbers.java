package dev.lanes.ecs.state.value;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import java.io.IOException;

/**
 * Converts a packed number. A numeral takes the nearest value of the width asked for. A number that
 * has a width of its own converts only if nothing is lost, unless the caller allows rounding.
 */
final class PackedNumbers {
  private static final double TWO_TO_THE_63 = 0x1p63;

  private PackedNumbers() {}

  /** Returns the kind that JSON would give the next float or numeral. */
  static ValueReader.Kind kind(PackReader bytes) throws SaveException {
    PackReader ahead = bytes.lookAhead();
    if (ahead.peek() == PackReader.Type.NUMERAL) {
      boolean whole = ahead.readNumeral().chars().allMatch(c -> c == '-' || Character.isDigit(c));
      return whole ? ValueReader.Kind.INTEGER : ValueReader.Kind.DECIMAL;
    }
    return Double.isFinite(widened(ahead)) ? ValueReader.Kind.DECIMAL : ValueReader.Kind.STRING;
  }

  static long whole(PackReader from, long min, long max, Input in) throws IOException {
    switch (from.peek()) {
      case INTEGER -> {
        long value = from.readLong();
        if (value < min || value > max) {
          throw Numerals.notWhole(value, min, max, in);
        }
        return value;
      }
      case FLOAT32, FLOAT64 -> {
        double value = widened(from);
        if (value != (double) (long) value || value >= TWO_TO_THE_63) {
          throw Numerals.notWhole(value, min, max, in);
        }
        return Numerals.whole(Long.toString((long) value), min, max, in);
      }
      case NUMERAL -> {
        return Numerals.whole(from.readNumeral(), min, max, in);
      }
      case STRING -> {
        String text = from.readString();
        if (!Spellings.isWhole(text)) {
          throw in.expected("a whole number");
        }
        return Numerals.whole(text, min, max, in);
      }
      default -> throw in.expected("a whole number");
    }
  }

  static float float32(PackReader from, boolean mayRound, Input in) throws IOException {
    switch (from.peek()) {
      case FLOAT32 -> {
        return from.readFloat();
      }
      case NUMERAL -> {
        String text = from.readNumeral();
        return Numerals.finite(Float.parseFloat(text), text, in);
      }
      case STRING -> {
        return Numerals.spelledFloat(from.readString(), in);
      }
      case INTEGER -> {
        long value = from.readLong();
        checkExact(mayRound || isExact(value, (float) value), value, "FLOAT32", in);
        return (float) value;
      }
      default -> {
        double value = float64(from, mayRound, in);
        boolean exact = (double) (float) value == value || Double.isNaN(value);
        checkExact(mayRound || exact, value, "FLOAT32", in);
        return exact ? (float) value : Numerals.finite((float) value, Spellings.of(value), in);
      }
    }
  }

  static double float64(PackReader from, boolean mayRound, Input in) throws IOException {
    switch (from.peek()) {
      case FLOAT32, FLOAT64 -> {
        return widened(from);
      }
      case NUMERAL -> {
        String text = from.readNumeral();
        return Numerals.finite(Double.parseDouble(text), text, in);
      }
      case STRING -> {
        return Numerals.spelledDouble(from.readString(), in);
      }
      case INTEGER -> {
        long value = from.readLong();
        checkExact(mayRound || isExact(value, (double) value), value, "FLOAT64", in);
        return (double) value;
      }
      default -> throw in.expected("a number");
    }
  }

  private static double widened(PackReader from) throws SaveException {
    return from.peek() == PackReader.Type.FLOAT32 ? from.readFloat() : from.readDouble();
  }

  private static boolean isExact(long value, double converted) {
    return (long) converted == value && converted < TWO_TO_THE_63;
  }

  private static void checkExact(boolean exact, Number value, String dtype, Input in)
      throws SaveException {
    if (!exact) {
      throw in.error(
          "the saved value %s would be rounded as %s.".formatted(value, dtype)
              + " Keep the wider dtype, or round it in a @Migration.");
    }
  }
}
