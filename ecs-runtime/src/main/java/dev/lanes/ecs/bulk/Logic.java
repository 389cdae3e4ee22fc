package dev.lanes.ecs.bulk;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.tables.Table;
import java.util.List;
import java.util.function.LongConsumer;

/** The loops over booleans. */
enum Logic {
  AND,
  OR;

  Mask of(View left, View right) {
    View result = left.result(this == AND ? "and" : "or", DType.BOOL, Shapes.common(left, right));
    return new Mask(result)
        .update(
            (lanes, e, rows) -> join(lanes[0][e], lanes[1][e], lanes[2][e], rows),
            result,
            Shapes.broadcast(left, result.shape),
            Shapes.broadcast(right, result.shape));
  }

  Mask along(View view, int axis) {
    List<View> parts = Shapes.split(view, axis);
    View result = view.result(this == AND ? "all" : "any", DType.BOOL, parts.get(0).shape);
    Mask mask = new Mask(result).assign(parts.get(0));
    for (View part : parts.subList(1, parts.size())) {
      mask.update(
          (lanes, e, rows) -> join(lanes[0][e], lanes[0][e], lanes[1][e], rows), result, part);
    }
    return mask;
  }

  /** Overwrites the chosen rows. A step of 0 repeats one value. */
  @SuppressWarnings("ShortCircuitBoolean") // no processor could guess a branch
  static void select(boolean[] chosen, boolean[] out, boolean[] in, int start, int step, int rows) {
    for (int i = 0; i < rows; i++) {
      out[i] ^= chosen[i] & (out[i] ^ in[start + i * step]);
    }
  }

  Mask perRow(View view) {
    View result = view.result(this == AND ? "allPerRow" : "anyPerRow", DType.BOOL, List.of());
    Pass.rowwise(
        (lanes, rows, first) -> {
          System.arraycopy(lanes[1][0], 0, lanes[0][0], 0, rows);
          for (int e = 1; e < lanes[1].length; e++) {
            join(lanes[0][0], lanes[0][0], lanes[1][e], rows);
          }
        },
        result,
        view);
    return new Mask(result);
  }

  static Mask not(View view) {
    View result = view.result("not", DType.BOOL, view.shape);
    return new Mask(result)
        .update(
            (lanes, e, rows) -> {
              boolean[] out = (boolean[]) lanes[0][e];
              boolean[] in = (boolean[]) lanes[1][e];
              for (int i = 0; i < rows; i++) {
                out[i] = !in[i];
              }
            },
            result,
            view);
  }

  static long count(View view) {
    long[] count = {0};
    Pass.read(
        (lanes, rows, first) -> {
          for (Object lane : lanes[0]) {
            count[0] += count((boolean[]) lane, rows);
          }
        },
        view);
    return count[0];
  }

  /** Reads the lanes itself, since the action may start a {@link Pass} of its own. */
  static void forEachTrue(View scalar, LongConsumer action) {
    scalar.checkReadable();
    Element element = scalar.elements.get(0);
    int[] ordinal = {0};
    scalar.query.forEachArchetype(
        archetype -> {
          boolean[] lane = (boolean[]) element.array((Table) archetype, ordinal[0]++);
          for (int row = 0; row < archetype.size(); row++) {
            if (lane[element.offset() + row * element.stride()]) {
              action.accept(archetype.entityBits(row));
              // The action may have reset the workspace that owns the lane.
              scalar.checkReadable();
            }
          }
        });
  }

  private static int count(boolean[] lane, int rows) {
    int count = 0;
    for (int i = 0; i < rows; i++) {
      count += lane[i] ? 1 : 0;
    }
    return count;
  }

  @SuppressWarnings("ShortCircuitBoolean") // a branch would stop vectorisation
  private void join(Object target, Object left, Object right, int rows) {
    boolean[] out = (boolean[]) target;
    boolean[] a = (boolean[]) left;
    boolean[] b = (boolean[]) right;
    if (this == AND) {
      for (int i = 0; i < rows; i++) {
        out[i] = a[i] & b[i];
      }
    } else {
      for (int i = 0; i < rows; i++) {
        out[i] = a[i] | b[i];
      }
    }
  }
}
