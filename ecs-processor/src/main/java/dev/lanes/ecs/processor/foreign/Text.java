package dev.lanes.ecs.processor.foreign;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A file being written, the same on every platform and in every locale. */
final class Text {
  private static final int WIDTH = 100;

  private final StringBuilder text = new StringBuilder();
  private final String indent;

  Text(String indent) {
    this.indent = indent;
  }

  /** Adds one or more lines. Users' text belongs in the arguments, never in the format. */
  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
  void line(String format, Object... arguments) {
    text.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }

  void blank() {
    text.append('\n');
  }

  /** Adds items between commas: on one line if they fit, or else one to a line. */
  void list(String open, List<String> items, String close) {
    String whole = open + String.join(", ", items) + close;
    if (whole.length() <= WIDTH || items.isEmpty()) {
      line("%s", whole);
      return;
    }
    String margin = " ".repeat(open.length() - open.stripLeading().length());
    line("%s", open);
    items.forEach(item -> line("%s%s%s,", margin, indent, item));
    line("%s%s", margin, close);
  }

  /** Adds a resource of this package, after a blank line. */
  void include(String resource) {
    blank();
    try (InputStream in = Text.class.getResourceAsStream(resource)) {
      byte[] bytes = Objects.requireNonNull(in, resource).readAllBytes();
      new String(bytes, StandardCharsets.US_ASCII).lines().forEach(each -> line("%s", each));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
