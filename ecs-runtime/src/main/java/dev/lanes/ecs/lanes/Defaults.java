package dev.lanes.ecs.lanes;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the text of {@code FieldSpec.defaults} into lane values, with no JSON parser. */
final class Defaults {
  private Defaults() {}

  /** Writes each column's defaults to row 0 of fresh lanes. */
  static void write(LaneSet<?> lanes) {
    for (int c = 0; c < lanes.columns().size(); c++) {
      Column column = lanes.columns().get(c);
      List<@Nullable String> values = split(column.field().defaults());
      for (int element = 0; element < column.width() && !values.isEmpty(); element++) {
        String value = values.get(element % values.size());
        if (value != null) {
          write(column, lanes.lane(c, element), column.hasLanePerElement() ? 0 : element, value);
        }
      }
    }
  }

  private static void write(Column column, Object lane, int at, String value) {
    switch (column.kind()) {
      case BOOLEAN -> ((boolean[]) lane)[at] = Boolean.parseBoolean(value);
      case BYTE -> ((byte[]) lane)[at] = (byte) integer(column, value);
      case SHORT -> ((short[]) lane)[at] = (short) integer(column, value);
      case INT -> ((int[]) lane)[at] = (int) integer(column, value);
      case LONG -> ((long[]) lane)[at] = integer(column, value);
      case FLOAT -> ((float[]) lane)[at] = Float.parseFloat(value);
      case DOUBLE -> ((double[]) lane)[at] = Double.parseDouble(value);
      case STRING, OBJECT -> ((Object[]) lane)[at] = value;
    }
  }

  private static long integer(Column column, String value) {
    if (column.dtype() != DType.ENUM) {
      return Long.parseLong(value);
    }
    int ordinal = column.field().enumConstants().indexOf(value);
    if (ordinal < 0) {
      throw new EcsException(
          "The default of field "
              + column.field().path()
              + " is "
              + value
              + ", which its enum no longer has. Recompile the component.");
    }
    return ordinal + 1L;
  }

  private static List<@Nullable String> split(String text) {
    List<@Nullable String> values = new ArrayList<>();
    StringBuilder value = new StringBuilder();
    boolean isNull = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == ';') {
        values.add(isNull ? null : value.toString());
        value.setLength(0);
        isNull = false;
      } else if (c == '~') {
        isNull = true;
      } else {
        value.append(c == '\\' ? text.charAt(++i) : c);
      }
    }
    return values;
  }
}
