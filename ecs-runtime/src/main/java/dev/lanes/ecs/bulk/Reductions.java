package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.tables.Table;
import java.util.Arrays;

/**
 * Reduces a view to one number. Each element has its own running result, so the order of a sum is
 * the same for every layout.
 */
enum Reductions {
  SUM,
  MIN,
  MAX;

  double ofReals(View view) {
    checkDefined(view);
    double start =
        this == SUM ? 0 : this == MIN ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    double[] results = new double[view.width()];
    Arrays.fill(results, start);
    Pass.read(
        (lanes, rows, first) -> {
          for (int e = 0; e < results.length; e++) {
            results[e] =
                lanes[0][e] instanceof float[] floats
                    ? fold(results[e], floats, rows)
                    : fold(results[e], (double[]) lanes[0][e], rows);
          }
        },
        view);
    return fold(start, results, results.length);
  }

  long ofIntegers(View view) {
    checkDefined(view);
    IntegerTotals totals = new IntegerTotals();
    Pass.read(totals, view);
    if (this == SUM && totals.wraps != 0) {
      throw new EcsException(
          "The sum of " + view.name + " overflows a long. Divide a copy() before summing.");
    }
    return this == SUM ? totals.sum : this == MIN ? totals.min : totals.max;
  }

  /** Returns the first entity that has the least or the greatest value of a scalar view. */
  Entity owner(View view) {
    if (!view.shape.isEmpty()) {
      throw new EcsException(
          "Cannot pick an entity by "
              + view
              + ": expected shape []. Reduce it to one value a row with at, norm or max(axis).");
    }
    DType working = view.working();
    Object best =
        working == DType.INT64
            ? new long[] {ofIntegers(view)}
            : working == DType.FLOAT32
                ? new float[] {(float) ofReals(view)}
                : new double[] {ofReals(view)};
    int[] found = {-1};
    Pass.read(
        (lanes, rows, first) -> {
          int row = found[0] < 0 ? Kernels.of(working).indexOf(lanes[0][0], best, rows) : -1;
          found[0] = row < 0 ? found[0] : first + row;
        },
        view);
    int row = found[0];
    Table[] tables = view.query.matches();
    int table = 0;
    for (; row >= tables[table].size(); table++) {
      row -= tables[table].size();
    }
    return tables[table].entity(row);
  }

  static double mean(View reals) {
    reals.checkReadable();
    if (reals.query.size() == 0) {
      throw undefined(reals, "mean");
    }
    return SUM.ofReals(reals) / ((double) reals.query.size() * reals.width());
  }

  private static EcsException undefined(View view, String what) {
    return new EcsException(
        view.name + " has no " + what + ", since " + view.query + " is empty. Check rows() first.");
  }

  private void checkDefined(View view) {
    view.checkReadable();
    if (this != SUM && view.query.size() == 0) {
      throw undefined(view, this == MIN ? "min" : "max");
    }
  }

  private double fold(double start, float[] lane, int rows) {
    double result = start;
    switch (this) {
      case SUM -> {
        for (int i = 0; i < rows; i++) {
          result += lane[i];
        }
      }
      case MIN -> {
        for (int i = 0; i < rows; i++) {
          result = Math.min(result, lane[i]);
        }
      }
      case MAX -> {
        for (int i = 0; i < rows; i++) {
          result = Math.max(result, lane[i]);
        }
      }
    }
    return result;
  }

  private double fold(double start, double[] lane, int rows) {
    double result = start;
    switch (this) {
      case SUM -> {
        for (int i = 0; i < rows; i++) {
          result += lane[i];
        }
      }
      case MIN -> {
        for (int i = 0; i < rows; i++) {
          result = Math.min(result, lane[i]);
        }
      }
      case MAX -> {
        for (int i = 0; i < rows; i++) {
          result = Math.max(result, lane[i]);
        }
      }
    }
    return result;
  }

  private static final class IntegerTotals implements Pass.Kernel {
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;
    private long sum;

    /** Upward less downward, so that whether a sum fits does not depend on the order of rows. */
    private long wraps;

    @Override
    public void run(Object[][] lanes, int rows, int first) {
      for (Object lane : lanes[0]) {
        long[] values = (long[]) lane;
        for (int i = 0; i < rows; i++) {
          long value = values[i];
          long next = sum + value;
          if (value > 0 ? next < sum : next > sum) {
            wraps += Long.signum(value);
          }
          sum = next;
          min = Math.min(min, value);
          max = Math.max(max, value);
        }
      }
    }
  }
}
