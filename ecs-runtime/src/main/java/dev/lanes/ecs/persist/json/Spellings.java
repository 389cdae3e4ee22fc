package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.lanes.ecs.storage.Handles;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The strings that stand for what JSON lacks: ids, NaN and the infinities. */
final class Spellings {
  /** Two ints and the letter between them. */
  static final int LONGEST_ID = 23;

  private static final Pattern NAN_BITS =
      Pattern.compile("NaN\\(0x(\\p{XDigit}{8}|\\p{XDigit}{16})\\)");

  private Spellings() {}

  /** Writes an id to the start of the buffer, and returns its length. */
  static int formatId(long entity, char[] buffer) {
    int end = NumberOutput.outputInt(Handles.index(entity), buffer, 0);
    buffer[end] = 'v';
    return NumberOutput.outputInt(Handles.generation(entity), buffer, end + 1);
  }

  /** Returns the handle that the text spells, or 0 if it is not an id. */
  static long parseId(char[] text, int start, int end) {
    int letter = start;
    while (letter < end && text[letter] != 'v') {
      letter++;
    }
    int index = parseDigits(text, start, letter);
    int generation = parseDigits(text, letter + 1, end);
    return index < 0 || generation < 1 ? 0 : Handles.bits(index, generation);
  }

  static String nonFinite(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits == Float.floatToIntBits(value)
        ? Float.toString(value)
        : "NaN(0x" + HexFormat.of().toHexDigits(bits) + ")";
  }

  static String nonFinite(double value) {
    long bits = Double.doubleToRawLongBits(value);
    return bits == Double.doubleToLongBits(value)
        ? Double.toString(value)
        : "NaN(0x" + HexFormat.of().toHexDigits(bits) + ")";
  }

  /** Returns the value that the text spells, or 0 if it spells none. */
  static float parseNonFiniteFloat(String text) {
    String bits = nanBits(text);
    double value = parseNonFiniteDouble(text);
    // Passing through a double would set the quiet bit of a signalling NaN.
    return Double.isNaN(value) && bits.length() == 8
        ? Float.intBitsToFloat(HexFormat.fromHexDigits(bits))
        : (float) value;
  }

  /** Returns the value that the text spells, or 0 if it spells none. */
  static double parseNonFiniteDouble(String text) {
    String bits = nanBits(text);
    if (bits.isEmpty()) {
      return switch (text) {
        case "NaN" -> Double.NaN;
        case "Infinity" -> Double.POSITIVE_INFINITY;
        case "-Infinity" -> Double.NEGATIVE_INFINITY;
        default -> 0;
      };
    }
    double value =
        bits.length() == 8
            ? Float.intBitsToFloat(HexFormat.fromHexDigits(bits))
            : Double.longBitsToDouble(HexFormat.fromHexDigitsToLong(bits));
    return Double.isNaN(value) ? value : 0;
  }

  private static String nanBits(String text) {
    Matcher matcher = NAN_BITS.matcher(text);
    return matcher.matches() ? matcher.group(1) : "";
  }

  /** Returns -1 unless the text is the digits of an int. */
  private static int parseDigits(char[] text, int start, int end) {
    long value = start < end ? 0 : -1;
    for (int i = start; i < end; i++) {
      value = value * 10 + (text[i] - '0');
      if (text[i] < '0' || text[i] > '9' || value > Integer.MAX_VALUE) {
        return -1;
      }
    }
    return (int) value;
  }
}
