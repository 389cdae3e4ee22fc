package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.tables.Table;

/** Copies a view to and from one array, row after row. */
final class FlatArrays {
  private FlatArrays() {}

  static int length(View view) {
    long length = (long) view.query.size() * view.width();
    if (length > Integer.MAX_VALUE - 8) {
      throw new EcsException(
          view + " has " + length + " values, too many for one array. Copy it in parts with at.");
    }
    return (int) length;
  }

  /** Returns the array, if it has exactly one place for each value. */
  static <A> A exact(View view, A array) {
    if (Moves.length(array) != length(view)) {
      throw wrongLength(view, "", array, ". Pass an offset to use part of a longer array.");
    }
    return array;
  }

  static void write(View view, Object array, int offset) {
    checkRoom(view, array, offset);
    int width = view.width();
    if (width == 1 && view.isDense()) {
      // A pass is a little garbage, and a spatial index comes here each frame.
      writeScalars(view, array, offset);
      return;
    }
    Pass.read(
        (lanes, rows, first) -> {
          for (int e = 0; e < width; e++) {
            Moves.scatter(lanes[0][e], rows, array, offset + first * width + e, width);
          }
        },
        view);
  }

  static void read(View view, DType dtype, Object array, int offset) {
    checkRoom(view, array, offset);
    int width = view.width();
    Pass.elementwise(
        (lanes, rows, first) -> {
          for (int e = 0; e < width; e++) {
            Moves.gather(dtype, array, offset + first * width + e, width, lanes[0][e], rows);
          }
        },
        view);
  }

  private static void writeScalars(View view, Object array, int offset) {
    view.checkReadable();
    int ordinal = 0;
    int next = offset;
    for (Table table : view.query.matches()) {
      if (table.size() > 0) {
        Moves.scatter(view.elements.get(0).array(table, ordinal++), table.size(), array, next, 1);
        next += table.size();
      }
    }
  }

  private static void checkRoom(View view, Object array, int offset) {
    if (offset < 0 || length(view) > Moves.length(array) - offset) {
      throw wrongLength(view, " from offset " + offset, array, ". Check the offset and size().");
    }
  }

  private static EcsException wrongLength(View view, String where, Object array, String remedy) {
    return new EcsException(
        view
            + " in "
            + view.query.size()
            + " rows expected "
            + length(view)
            + " values"
            + where
            + ", but the array has length "
            + Moves.length(array)
            + remedy);
  }
}
