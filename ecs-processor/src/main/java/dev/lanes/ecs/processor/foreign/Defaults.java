package dev.lanes.ecs.processor.foreign;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.Node;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A column's defaults in a spelling that each language starts from. */
final class Defaults {
  private static final int MAX_PLAIN_SCALE = 15;

  private Defaults() {}

  /** Returns whether the column needs more than the zeros of a vacant row. */
  static boolean areStated(Node column) {
    return column.defaults().stream().anyMatch(Objects::nonNull);
  }

  /**
   * Returns the literals that repeat to fill a column, at least one.
   *
   * @param nothing the literal for a null enum or entity
   * @param literal spells a boolean, a number or the name of an enum constant
   */
  static List<String> of(Node column, String nothing, UnaryOperator<String> literal) {
    return column.defaults().isEmpty()
        ? List.of(spell(column.dtype(), null, nothing, literal))
        : column.defaults().stream()
            .map(value -> spell(column.dtype(), value, nothing, literal))
            .toList();
  }

  static boolean isNonFinite(String number) {
    return number.equals("NaN") || number.endsWith("Infinity");
  }

  private static String spell(
      DType dtype, @Nullable String value, String nothing, UnaryOperator<String> literal) {
    return switch (dtype) {
      case ENUM, ENTITY -> value == null ? nothing : literal.apply(value);
      case BOOL -> literal.apply(value == null ? "false" : value);
      case FLOAT32, FLOAT64 -> literal.apply(decimal(dtype, value == null ? "0" : value));
      case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, STRING, OBJECT, AUTO ->
          literal.apply(value == null ? "0" : value);
    };
  }

  /** JavaScript rounds a literal to a double first, so a float's digits must survive that too. */
  private static String decimal(DType dtype, String stated) {
    if (isNonFinite(stated)) {
      return stated;
    }
    if (dtype == DType.FLOAT64) {
      double value = Double.parseDouble(stated);
      return shortest(value, digits -> Double.parseDouble(digits) == value);
    }
    float value = Float.parseFloat(stated);
    return shortest(
        value,
        digits -> Float.parseFloat(digits) == value && (float) Double.parseDouble(digits) == value);
  }

  /** Stands in for {@code Double.toString}, whose digits changed in JDK 19. */
  private static String shortest(double value, Predicate<String> readsBack) {
    if (value == 0) {
      return Double.toString(value);
    }
    for (int precision = 1; ; precision++) {
      BigDecimal rounded = new BigDecimal(value).round(new MathContext(precision));
      String digits =
          Math.abs(rounded.scale()) > MAX_PLAIN_SCALE
              ? rounded.toString()
              : rounded.setScale(Math.max(1, rounded.scale())).toPlainString();
      if (readsBack.test(digits)) {
        return digits;
      }
    }
  }
}
