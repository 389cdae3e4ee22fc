package dev.lanes.ecs.processor.emit;

import java.util.Locale;

/** Keeps generated code ASCII, so that names and text survive any {@code -encoding}. */
public final class Ascii {
  private Ascii() {}

  /** Returns Java source with a Unicode escape for each character beyond ASCII. */
  public static String escape(String source) {
    StringBuilder ascii = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c > '~') {
        ascii.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        ascii.append(c);
      }
    }
    return ascii.toString();
  }
}
