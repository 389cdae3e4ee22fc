package dev.lanes.ecs.bulk;

import dev.lanes.ecs.annotations.DType;

/** Turns the values of one working dtype into those of another. */
final class Conversions {
  private static final double BEYOND_LONG = 0x1p63;

  private Conversions() {}

  /** Returns a temporary of a dtype with a view's values, or refuses one that does not fit. */
  static View of(View view, String operation, DType dtype) {
    View result = view.result(operation, dtype, view.shape);
    Pass.Kernel kernel =
        (lanes, rows, first) -> {
          for (int e = 0; e < lanes[0].length; e++) {
            convert(lanes[1][e], lanes[0][e], rows);
          }
        };
    if (view.working() == DType.FLOAT64 && dtype == DType.FLOAT32) {
      Pass.rehearsed(kernel, result, view);
    } else {
      Pass.elementwise(kernel, result, view);
    }
    return result;
  }

  private static void convert(Object from, Object to, int rows) {
    if (from.getClass() == to.getClass()) {
      System.arraycopy(from, 0, to, 0, rows);
    } else if (to instanceof float[] out) {
      for (int i = 0; i < rows; i++) {
        // A long is rounded once, which it would not be by way of a double.
        out[i] = from instanceof long[] longs ? (float) longs[i] : toFloat(real(from, i));
      }
    } else if (to instanceof double[] out) {
      for (int i = 0; i < rows; i++) {
        out[i] = real(from, i);
      }
    } else {
      for (int i = 0; i < rows; i++) {
        ((long[]) to)[i] = toLong(real(from, i));
      }
    }
  }

  private static double real(Object lane, int row) {
    if (lane instanceof float[] floats) {
      return floats[row];
    } else if (lane instanceof double[] doubles) {
      return doubles[row];
    } else if (lane instanceof long[] longs) {
      return (double) longs[row];
    }
    return ((boolean[]) lane)[row] ? 1 : 0;
  }

  private static float toFloat(double value) {
    if (Double.isFinite(value) && Float.isInfinite((float) value)) {
      throw new ArithmeticException(value + " does not fit FLOAT32. Clamp the values first.");
    }
    return (float) value;
  }

  private static long toLong(double value) {
    if (!(value >= -BEYOND_LONG && value < BEYOND_LONG)) {
      throw new ArithmeticException(
          value + " does not fit a whole number. Clamp the values first, and replace any NaN.");
    }
    return (long) value;
  }
}
