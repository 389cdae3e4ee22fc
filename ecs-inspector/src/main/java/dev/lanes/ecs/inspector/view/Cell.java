package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.inspector.http.Refusal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One value that has its own editor. The page only ever sees it as text, which loses nothing.
 *
 * @param at its JSON pointer within the record
 * @param dtype {@code OBJECT} for whatever a codec wrote
 */
public record Cell(String at, DType dtype, @Nullable String text) {
  private static final Pattern DECIMAL =
      Pattern.compile("([+-]?)(?=\\.?\\d)0*(\\d*)(?:\\.(\\d*))?([eE][+-]?\\d+)?");
  private static final Pattern NOT_FINITE =
      Pattern.compile("-?Infinity|NaN(\\(0x\\p{XDigit}+\\))?");

  static Cell of(String at, DType dtype, JsonNode value) {
    if (dtype != DType.OBJECT && (value.isNull() || value.isTextual())) {
      return new Cell(at, dtype, value.textValue());
    }
    return new Cell(at, dtype, value.toString());
  }

  /** Returns this cell with another value. */
  public Cell with(@Nullable String newText) {
    return new Cell(at, dtype, newText);
  }

  JsonNode toSaved() {
    if (text == null) {
      return NullNode.getInstance();
    }
    return switch (dtype) {
      case STRING, ENUM, ENTITY -> TextNode.valueOf(text);
      case BOOL, OBJECT -> json(text);
      case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, FLOAT32, FLOAT64, AUTO ->
          number(text.strip());
    };
  }

  private static JsonNode number(String text) {
    if (NOT_FINITE.matcher(text).matches()) {
      return TextNode.valueOf(text);
    }
    Matcher parts = DECIMAL.matcher(text);
    if (!parts.matches()) {
      throw Refusal.invalid("That is not a number. Write one like 12 or -0.5.");
    }
    // People write +1, .5 and 007, and JSON has none of them.
    String whole = parts.group(2).isEmpty() ? "0" : parts.group(2);
    String fraction = Objects.toString(parts.group(3), "");
    return Json.number(
        parts.group(1).replace("+", "")
            + whole
            + (fraction.isEmpty() ? "" : "." + fraction)
            + Objects.toString(parts.group(4), ""));
  }

  private static JsonNode json(String text) {
    try {
      return Json.parse(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException malformed) {
      throw Refusal.invalid("That is not JSON. Check its quotes and brackets.");
    }
  }
}
