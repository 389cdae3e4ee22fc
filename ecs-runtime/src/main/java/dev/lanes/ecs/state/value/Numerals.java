package dev.lanes.ecs.state.value;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Wording;
import java.io.IOException;
import java.math.BigDecimal;

/** Checks a number that was given as text. Each refusal describes the input's next value. */
public final class Numerals {
  private static final String SPELLED =
      "a number without quotes, \"NaN\", \"Infinity\" or \"-Infinity\"";

  private Numerals() {}

  public static long whole(String text, long min, long max, Input in) throws IOException {
    try {
      long value = new BigDecimal(text).longValueExact();
      if (value >= min && value <= max) {
        return value;
      }
    } catch (ArithmeticException | NumberFormatException inexact) {
      // A fraction, or beyond a long: refused below.
    }
    throw notWhole(Double.parseDouble(text), min, max, in);
  }

  /** Refuses a numeral that has become infinite. */
  public static float finite(float value, String text, Input in) throws SaveException {
    if (!Float.isFinite(value)) {
      throw in.error(Wording.clip(text) + " does not fit FLOAT32 (up to about 3.4E38).");
    }
    return value;
  }

  /** Refuses a numeral that has become infinite. */
  public static double finite(double value, String text, Input in) throws SaveException {
    if (!Double.isFinite(value)) {
      throw in.error(Wording.clip(text) + " does not fit FLOAT64 (up to about 1.8E308).");
    }
    return value;
  }

  /** Returns the NaN or infinity that a word spells. */
  public static float spelledFloat(String word, Input in) throws IOException {
    float value = Spellings.parseNonFiniteFloat(word);
    if (Float.isFinite(value)) {
      throw in.expected(SPELLED);
    }
    return value;
  }

  /** Returns the NaN or infinity that a word spells. */
  public static double spelledDouble(String word, Input in) throws IOException {
    double value = Spellings.parseNonFiniteDouble(word);
    if (Double.isFinite(value)) {
      throw in.expected(SPELLED);
    }
    return value;
  }

  static SaveException notWhole(Number value, long min, long max, Input in) throws IOException {
    double roughly = value.doubleValue();
    boolean outside = roughly <= (double) min || roughly >= (double) max;
    return in.expected("a whole number" + (outside ? " from " + min + " to " + max : ""));
  }
}
