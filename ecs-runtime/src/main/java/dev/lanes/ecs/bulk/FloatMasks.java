package dev.lanes.ecs.bulk;

import dev.lanes.ecs.simd.Code;
import dev.lanes.ecs.simd.Pilot;
import dev.lanes.ecs.simd.Pilots;
import dev.lanes.ecs.spi.Platform;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Compares and selects values of type float: by vectors once those are fast, and the rest one by
 * one.
 */
final class FloatMasks implements Masks {
  static final Masks INSTANCE = new FloatMasks();

  /** No processor has more in a vector. */
  private static final int MOST_LANES = 64;

  /** So many that HotSpot compiles a loop by itself, and not just inlined in its drill. */
  private static final int DRILL_CALLS = 300;

  private final Pilot comparing = pilot("compare", end -> FloatVectors.drillCompare(end));
  private final Pilot bounding = pilot("outside", end -> FloatVectors.drillOutside(end));
  private final Pilot selecting = pilot("select", end -> FloatVectors.drillSelect(end));
  private final ThreadLocal<float[]> repeated =
      ThreadLocal.withInitial(() -> new float[MOST_LANES]);

  private FloatMasks() {}

  @Override
  public void compare(Comparison test, boolean[] result, Object left, Object right, int rows) {
    float[] a = (float[]) left;
    float[] b = (float[]) right;
    long turn = comparing.begin(rows);
    int done =
        !Platform.isTeaVm() && turn < 0
            ? FloatVectors.compare(test, result, a, b, FloatVectors.EACH_ROW, rows)
            : 0;
    finish(test, result, a, b, done, rows);
    comparing.end(turn, rows);
  }

  @Override
  public void compare(
      Comparison test, boolean[] result, Object left, Object constants, int index, int rows) {
    float[] a = (float[]) left;
    float value = ((float[]) constants)[index];
    long turn = comparing.begin(rows);
    int done =
        !Platform.isTeaVm() && turn < 0
            ? FloatVectors.compare(test, result, a, repeat(value), FloatVectors.ONE_ROW, rows)
            : 0;
    finish(test, result, a, value, done, rows);
    comparing.end(turn, rows);
  }

  @Override
  @SuppressWarnings("ShortCircuitBoolean") // no processor could guess a branch
  public void outside(boolean[] result, Object lane, Object bounds, int rows) {
    float[] a = (float[]) lane;
    float low = ((float[]) bounds)[0];
    float high = ((float[]) bounds)[1];
    long turn = bounding.begin(rows);
    for (int i =
            !Platform.isTeaVm() && turn < 0 ? FloatVectors.outside(result, a, low, high, rows) : 0;
        i < rows;
        i++) {
      result[i] = (a[i] < low) | (a[i] > high);
    }
    bounding.end(turn, rows);
  }

  @Override
  public void select(boolean[] chosen, Object target, Object source, int rows) {
    float[] out = (float[]) target;
    float[] in = (float[]) source;
    long turn = selecting.begin(rows);
    int done =
        !Platform.isTeaVm() && turn < 0
            ? FloatVectors.select(chosen, out, in, FloatVectors.EACH_ROW, rows)
            : 0;
    for (int i = done; i < rows; i++) {
      out[i] = chosen[i] ? in[i] : out[i];
    }
    selecting.end(turn, rows);
  }

  @Override
  public void select(boolean[] chosen, Object target, Object constants, int index, int rows) {
    float[] out = (float[]) target;
    float value = ((float[]) constants)[index];
    long turn = selecting.begin(rows);
    int done =
        !Platform.isTeaVm() && turn < 0
            ? FloatVectors.select(chosen, out, repeat(value), FloatVectors.ONE_ROW, rows)
            : 0;
    for (int i = done; i < rows; i++) {
      out[i] = chosen[i] ? value : out[i];
    }
    selecting.end(turn, rows);
  }

  private float[] repeat(float value) {
    float[] values = repeated.get();
    Arrays.fill(values, value);
    return values;
  }

  /** The drill must be a lambda: a method reference would load the vector class, module or no. */
  static Pilot pilot(String name, IntUnaryOperator drill) {
    return new Pilot(
        "FloatField." + name,
        new Code() {
          @Override
          public int load() {
            FloatMasks.class.getModule().addReads(Pilots.vectorModule().orElseThrow());
            return FloatVectors.lanes();
          }

          @Override
          public int exercise(int end, boolean escapes) {
            int done = 0;
            for (int call = 0; end > 0 && call < DRILL_CALLS; call++) {
              done = drill.applyAsInt(end);
            }
            return done;
          }
        });
  }

  private static void finish(
      Comparison test, boolean[] result, float[] a, float[] b, int from, int rows) {
    switch (test) {
      case LESS -> {
        for (int i = from; i < rows; i++) {
          result[i] = a[i] < b[i];
        }
      }
      case AT_MOST -> {
        for (int i = from; i < rows; i++) {
          result[i] = a[i] <= b[i];
        }
      }
      case GREATER -> {
        for (int i = from; i < rows; i++) {
          result[i] = a[i] > b[i];
        }
      }
      case AT_LEAST -> {
        for (int i = from; i < rows; i++) {
          result[i] = a[i] >= b[i];
        }
      }
      case EQUAL -> {
        for (int i = from; i < rows; i++) {
          result[i] = a[i] == b[i];
        }
      }
    }
  }

  private static void finish(
      Comparison test, boolean[] result, float[] a, float value, int from, int rows) {
    switch (test) {
      case LESS -> {
        for (int i = from; i < rows; i++) {
          result[i] = a[i] < value;
        }
      }
      case AT_MOST -> {
        for (int i = from; i < rows; i++) {
          result[i] = a[i] <= value;
        }
      }
      case GREATER -> {
        for (int i = from; i < rows; i++) {
          result[i] = a[i] > value;
        }
      }
      case AT_LEAST -> {
        for (int i = from; i < rows; i++) {
          result[i] = a[i] >= value;
        }
      }
      case EQUAL -> {
        for (int i = from; i < rows; i++) {
          result[i] = a[i] == value;
        }
      }
    }
  }
}
