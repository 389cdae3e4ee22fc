package dev.lanes.ecs.bulk;

import dev.lanes.ecs.annotations.DType;
import java.util.Arrays;

/** Moves values between primitive arrays. A {@code lane} is dense and of a working dtype. */
final class Moves {
  private Moves() {}

  /** Returns the dtype in which values are computed: every integer is widened to a long. */
  static DType working(DType stored) {
    return switch (stored) {
      case BOOL, FLOAT32, FLOAT64 -> stored;
      case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, STRING, ENUM, ENTITY, OBJECT, AUTO ->
          DType.INT64;
    };
  }

  static Object newLane(DType dtype, int length) {
    return switch (dtype) {
      case BOOL -> new boolean[length];
      case INT32 -> new int[length];
      case INT64 -> new long[length];
      case FLOAT32 -> new float[length];
      case FLOAT64 -> new double[length];
      case INT8, INT16, UINT8, UINT16, UINT32, STRING, ENUM, ENTITY, OBJECT, AUTO ->
          throw new IllegalArgumentException("No result has dtype " + dtype);
    };
  }

  static int length(Object array) {
    if (array instanceof float[] floats) {
      return floats.length;
    } else if (array instanceof double[] doubles) {
      return doubles.length;
    } else if (array instanceof long[] longs) {
      return longs.length;
    }
    return array instanceof int[] ints ? ints.length : ((boolean[]) array).length;
  }

  static void fill(Object lane, int rows, Object values, int index) {
    if (lane instanceof float[] floats) {
      Arrays.fill(floats, 0, rows, ((float[]) values)[index]);
    } else if (lane instanceof double[] doubles) {
      Arrays.fill(doubles, 0, rows, ((double[]) values)[index]);
    } else if (lane instanceof long[] longs) {
      Arrays.fill(longs, 0, rows, ((long[]) values)[index]);
    } else {
      Arrays.fill((boolean[]) lane, 0, rows, ((boolean[]) values)[index]);
    }
  }

  static void gather(DType dtype, Object from, int start, int step, Object lane, int rows) {
    if (dtype == working(dtype)) {
      copy(from, start, step, lane, 0, 1, rows);
    } else {
      Integers.widen(dtype, from, start, step, (long[]) lane, rows);
    }
  }

  static void scatter(Object lane, int rows, Object to, int start, int step) {
    if (lane.getClass() == to.getClass()) {
      copy(lane, 0, 1, to, start, step, rows);
    } else {
      Integers.narrow((long[]) lane, rows, to, start, step);
    }
  }

  private static void copy(
      Object from, int fromStart, int fromStep, Object to, int toStart, int toStep, int count) {
    if (fromStep == 1 && toStep == 1) {
      System.arraycopy(from, fromStart, to, toStart, count);
    } else if (from instanceof float[] source && to instanceof float[] target) {
      for (int i = 0; i < count; i++) {
        target[toStart + i * toStep] = source[fromStart + i * fromStep];
      }
    } else if (from instanceof double[] source && to instanceof double[] target) {
      for (int i = 0; i < count; i++) {
        target[toStart + i * toStep] = source[fromStart + i * fromStep];
      }
    } else if (from instanceof long[] source && to instanceof long[] target) {
      for (int i = 0; i < count; i++) {
        target[toStart + i * toStep] = source[fromStart + i * fromStep];
      }
    } else if (from instanceof boolean[] source && to instanceof boolean[] target) {
      for (int i = 0; i < count; i++) {
        target[toStart + i * toStep] = source[fromStart + i * fromStep];
      }
    }
  }
}
