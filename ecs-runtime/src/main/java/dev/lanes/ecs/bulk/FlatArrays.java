package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;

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
