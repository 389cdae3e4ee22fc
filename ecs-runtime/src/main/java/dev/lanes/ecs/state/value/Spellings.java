package dev.lanes.ecs.state.value;

import dev.lanes.ecs.base.Handles;
import java.math.BigInteger;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The strings that stand for what JSON lacks: ids, bytes, NaN and the infinities. */
public final class Spellings {
  /** What an id is, for errors. */
  public static final String ID = "an id such as \"7v2\" (an index from 0, v, a generation from 1)";

  /** What bytes are, for errors. */
  public static final String BYTES = "bytes in Base64";

  private static final Pattern NAN_BITS =
      Pattern.compile("NaN\\(0x(\\p{XDigit}{8}|\\p{XDigit}{16})\\)");

  private static final Pattern WHOLE = Pattern.compile("0|-?[1-9][0-9]{0,18}");

  /** Up to this, a double holds every whole number, and none is mistaken for its neighbour. */
  private static final long LARGEST_SAFE = (1L << 53) - 1;

  private Spellings() {}

  /** Returns whether the text spells a whole number as a quoted {@code long} does. */
  public static boolean isWhole(String text) {
    return WHOLE.matcher(text).matches();
  }

  /** Returns whether a tool that reads each number as a double could round it. */
  public static boolean needsQuotes(long value) {
    return value > LARGEST_SAFE || value < -LARGEST_SAFE;
  }

  /** Returns whether UTF-8 cannot hold the text. */
  static boolean hasLoneSurrogate(String text) {
    for (int i = 0; i < text.length(); ) {
      int codePoint = text.codePointAt(i);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        return true;
      }
      i += Character.charCount(codePoint);
    }
    return false;
  }

  /** Returns the bytes that the text spells, or null if it is not Base64. */
  public static byte @Nullable [] parseBytes(String text) {
    try {
      return Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException notBase64) {
      return null;
    }
  }

  /** Returns the handle that the text spells, or 0 if it is not an id. */
  public static long parseId(char[] text, int start, int end) {
    int letter = start;
    while (letter < end && text[letter] != 'v') {
      letter++;
    }
    int index = parseDigits(text, start, letter);
    int generation = parseDigits(text, letter + 1, end);
    return index < 0 || generation < 1 ? 0 : Handles.bits(index, generation);
  }

  public static String of(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits == Float.floatToIntBits(value)
        ? Float.toString(value)
        : "NaN(0x" + Integer.toHexString(bits) + ")";
  }

  public static String of(double value) {
    long bits = Double.doubleToRawLongBits(value);
    return bits == Double.doubleToLongBits(value)
        ? Double.toString(value)
        : "NaN(0x" + Long.toHexString(bits) + ")";
  }

  /** Returns the value that the text spells, or 0 if it spells none. */
  public static float parseNonFiniteFloat(String text) {
    String bits = nanBits(text);
    double value = parseNonFiniteDouble(text);
    // Passing through a double would set the quiet bit of a signalling NaN.
    return Double.isNaN(value) && bits.length() == 8
        ? Float.intBitsToFloat((int) ofHex(bits))
        : (float) value;
  }

  /** Returns the value that the text spells, or 0 if it spells none. */
  public static double parseNonFiniteDouble(String text) {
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
            ? Float.intBitsToFloat((int) ofHex(bits))
            : Double.longBitsToDouble(ofHex(bits));
    return Double.isNaN(value) ? value : 0;
  }

  private static long ofHex(String digits) {
    return new BigInteger(digits, 16).longValue();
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
