package dev.lanes.ecs.bulk;

import dev.lanes.ecs.simd.Code;
import dev.lanes.ecs.simd.Pilot;
import dev.lanes.ecs.simd.Pilots;
import java.util.Arrays;

/**
 * Compares and selects values of type float: by vectors once those are fast, and the rest one by
 * one.
 */
final class FloatMasks implements Masks {
  static final Masks INSTANCE = new FloatMasks();

  /** No processor has more in a vector. */
  private static final int MOST_LANES = 64;

  private final Pilot comparing = new Pilot("FloatField.compare", drill(false));
  private final Pilot selecting = new Pilot("FloatField.select", drill(true));
  private final ThreadLocal<float[]> repeated =
      ThreadLocal.withInitial(() -> new float[MOST_LANES]);

  private FloatMasks() {}

  @Override
  public void compare(Comparison test, boolean[] result, Object left, Object right, int rows) {
    float[] a = (float[]) left;
    float[] b = (float[]) right;
    long turn = comparing.begin(rows);
    int done = turn < 0 ? FloatVectors.compare(test, result, a, b, FloatVectors.EACH_ROW, rows) : 0;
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
        turn < 0
            ? FloatVectors.compare(test, result, a, repeat(value), FloatVectors.ONE_ROW, rows)
            : 0;
    finish(test, result, a, value, done, rows);
    comparing.end(turn, rows);
  }

  @Override
  public void select(boolean[] chosen, Object target, Object source, int rows) {
    float[] out = (float[]) target;
    float[] in = (float[]) source;
    long turn = selecting.begin(rows);
    int done = turn < 0 ? FloatVectors.select(chosen, out, in, FloatVectors.EACH_ROW, rows) : 0;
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
        turn < 0 ? FloatVectors.select(chosen, out, repeat(value), FloatVectors.ONE_ROW, rows) : 0;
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

  /** Names the vector class only within its methods, since that cannot load without the module. */
  private static Code drill(boolean selects) {
    return new Code() {
      @Override
      public int load() {
        FloatMasks.class.getModule().addReads(Pilots.VECTOR_MODULE.orElseThrow());
        return FloatVectors.lanes();
      }

      @Override
      public int exercise(int end, boolean escapes) {
        return FloatVectors.exercise(selects, end);
      }
    };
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
