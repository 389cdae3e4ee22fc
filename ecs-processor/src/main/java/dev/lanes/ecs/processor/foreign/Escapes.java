package dev.lanes.ecs.processor.foreign;

import java.util.HexFormat;
import java.util.stream.Collectors;

/** Users' text as ASCII that cannot end the literal or the comment that holds it. */
final class Escapes {
  private static final int REPLACEMENT_CHARACTER = 0xFFFD;

  private Escapes() {}

  /** Returns a string literal of JSON, and so of TypeScript. */
  static String json(String text) {
    return text.chars()
        .mapToObj(unit -> isPrintable(unit) ? printable(unit) : utf16(unit))
        .collect(Collectors.joining("", "\"", "\""));
  }

  /** Returns a string literal of Rust, which cannot hold half of a surrogate pair. */
  static String rust(String text) {
    return text.codePoints()
        .map(c -> Character.getType(c) == Character.SURROGATE ? REPLACEMENT_CHARACTER : c)
        .mapToObj(c -> isPrintable(c) ? printable(c) : "\\u{" + Integer.toHexString(c) + "}")
        .collect(Collectors.joining("", "\"", "\""));
  }

  /** Returns a code span for a documentation comment of either language. */
  static String comment(String text) {
    return text.chars()
        .mapToObj(
            unit ->
                isPrintable(unit) && "*`@".indexOf(unit) < 0
                    ? Character.toString(unit)
                    : utf16(unit))
        .collect(Collectors.joining("", "`", "`"));
  }

  private static boolean isPrintable(int c) {
    return c >= ' ' && c <= '~';
  }

  private static String printable(int c) {
    return (c == '"' || c == '\\' ? "\\" : "") + Character.toString(c);
  }

  private static String utf16(int unit) {
    return "\\u" + HexFormat.of().toHexDigits((char) unit);
  }
}
