package dev.lanes.ecs.processor.read;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.DTypeRules;
import dev.lanes.ecs.processor.model.FieldModel;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks a {@code defaultValue} against its field, and flattens it as {@link FieldModel#defaults()}
 * describes. A null value stands for zero, false or null.
 */
final class DefaultReader {
  private static final Set<String> NON_FINITE = Set.of("NaN", "Infinity", "-Infinity");
  private static final Json NULL = new Json.Word("null");

  private DefaultReader() {}

  static List<List<@Nullable String>> read(
      FieldModel model, DeclaredField field, Problems problems) {
    String text = field.annotation().string("defaultValue");
    try {
      if (!text.isEmpty()) {
        return flatten(model, JsonParser.parse(text));
      }
    } catch (BadDefault bad) {
      problems.add(
          field.site(),
          Fault.DEFAULT,
          "The defaultValue of " + field.label() + " is wrong: " + bad.getMessage());
    }
    List<List<@Nullable String>> columns = new ArrayList<>();
    if (model.dtype() != null) {
      columns.add(new ArrayList<>());
    }
    model.fields().forEach(nested -> columns.addAll(nested.defaults()));
    return columns;
  }

  private static List<List<@Nullable String>> flatten(FieldModel field, Json json)
      throws BadDefault {
    if (field.shape().isEmpty() || !(json instanceof Json.Array)) {
      return element(field, json);
    }
    List<Json> elements = new ArrayList<>();
    collect(field.shape(), 0, json, elements);
    List<Long> widths = field.elementWidths();
    List<List<@Nullable String>> columns = new ArrayList<>();
    widths.forEach(width -> columns.add(new ArrayList<>()));
    for (Json item : elements) {
      List<List<@Nullable String>> repeating = element(field, item);
      for (int c = 0; c < columns.size(); c++) {
        List<@Nullable String> values = repeating.get(c);
        for (int i = 0; i < widths.get(c); i++) {
          columns.get(c).add(values.isEmpty() ? null : values.get(i % values.size()));
        }
      }
    }
    return columns;
  }

  private static void collect(List<Integer> shape, int dimension, Json json, List<Json> elements)
      throws BadDefault {
    if (dimension == shape.size()) {
      elements.add(json);
    } else if (json instanceof Json.Array array && array.items().size() == shape.get(dimension)) {
      for (Json item : array.items()) {
        collect(shape, dimension + 1, item, elements);
      }
    } else {
      throw new BadDefault(
          "shape "
              + shape
              + " needs an array of "
              + shape.get(dimension)
              + " where it has "
              + describe(json)
              + ". Match the shape, or give one value to fill it.");
    }
  }

  private static List<List<@Nullable String>> element(FieldModel field, Json json)
      throws BadDefault {
    DType dtype = field.dtype();
    if (dtype != null) {
      return List.of(Collections.<@Nullable String>singletonList(scalar(field, dtype, json)));
    }
    List<String> names = field.fields().stream().map(FieldModel::name).toList();
    if (!(json instanceof Json.Members members)) {
      throw wrong(json, "an object with any of the names " + names);
    }
    for (String name : members.values().keySet()) {
      if (!names.contains(name)) {
        throw new BadDefault("there is no field \"" + name + "\". Use any of " + names + ".");
      }
    }
    List<List<@Nullable String>> columns = new ArrayList<>();
    for (FieldModel nested : field.fields()) {
      Json stated = members.values().get(nested.name());
      columns.addAll(stated == null ? nested.defaults() : flatten(nested, stated));
    }
    return columns;
  }

  private static @Nullable String scalar(FieldModel field, DType dtype, Json json)
      throws BadDefault {
    if (json.equals(NULL) && (dtype == DType.ENTITY || !field.elementType().isPrimitive())) {
      return null;
    }
    return switch (dtype) {
      case BOOL -> bool(json);
      case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32 -> integer(dtype, json);
      case FLOAT32, FLOAT64 -> decimal(dtype, json);
      case STRING -> string(json);
      case ENUM -> constant(field.enumConstants(), json);
      case ENTITY, OBJECT, AUTO -> throw wrong(json, "null, the only default of an " + dtype);
    };
  }

  private static String bool(Json json) throws BadDefault {
    if (json instanceof Json.Word word && !json.equals(NULL)) {
      return word.text();
    }
    throw wrong(json, "true or false");
  }

  private static String integer(DType dtype, Json json) throws BadDefault {
    DTypeRules rules = DTypeRules.of(dtype);
    BadDefault outside = wrong(json, "a whole number from " + rules.min() + " to " + rules.max());
    if (!(json instanceof Json.Numeral numeral)) {
      throw outside;
    }
    long value;
    try {
      value = new BigDecimal(numeral.text()).longValueExact();
    } catch (ArithmeticException | NumberFormatException notALong) {
      throw outside;
    }
    if (value < rules.min() || value > rules.max()) {
      throw outside;
    }
    return Long.toString(value);
  }

  private static String decimal(DType dtype, Json json) throws BadDefault {
    if (json instanceof Json.Text text && NON_FINITE.contains(text.value())) {
      return text.value();
    }
    if (json instanceof Json.Numeral numeral
        && Double.isFinite(
            dtype == DType.FLOAT32
                ? Float.parseFloat(numeral.text())
                : Double.parseDouble(numeral.text()))) {
      return numeral.text();
    }
    throw wrong(
        json, "a number that fits " + dtype + ", or \"NaN\", \"Infinity\" or \"-Infinity\"");
  }

  private static String string(Json json) throws BadDefault {
    if (json instanceof Json.Text text) {
      return text.value();
    }
    throw wrong(json, "a quoted string or null");
  }

  private static String constant(List<String> constants, Json json) throws BadDefault {
    if (json instanceof Json.Text text && constants.contains(text.value())) {
      return text.value();
    }
    throw wrong(json, "null or the quoted name of one of " + constants);
  }

  private static BadDefault wrong(Json found, String wanted) {
    return new BadDefault("it has " + describe(found) + ". Use " + wanted + ".");
  }

  private static String describe(Json json) {
    if (json instanceof Json.Word word) {
      return word.text();
    }
    if (json instanceof Json.Numeral numeral) {
      return numeral.text();
    }
    if (json instanceof Json.Text text) {
      return "the string \"" + text.value() + "\"";
    }
    return json instanceof Json.Array array ? "an array of " + array.items().size() : "an object";
  }
}
