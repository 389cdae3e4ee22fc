package dev.lanes.ecs.lanes;

import org.jspecify.annotations.Nullable;

/**
 * Removes elements from a lane in turn, each time moving its last into the gap. If there is a
 * second lane, it gets the removed ones side by side. Java needs a loop for each type.
 */
final class LaneRemovals {
  private LaneRemovals() {}

  static void remove(Object from, int size, int[] rows, int count, @Nullable Object to, int first) {
    if (from instanceof float[] lane) {
      remove(lane, size, rows, count, (float[]) to, first);
    } else if (from instanceof int[] lane) {
      remove(lane, size, rows, count, (int[]) to, first);
    } else if (from instanceof long[] lane) {
      remove(lane, size, rows, count, (long[]) to, first);
    } else if (from instanceof double[] lane) {
      remove(lane, size, rows, count, (double[]) to, first);
    } else if (from instanceof short[] lane) {
      remove(lane, size, rows, count, (short[]) to, first);
    } else if (from instanceof byte[] lane) {
      remove(lane, size, rows, count, (byte[]) to, first);
    } else if (from instanceof boolean[] lane) {
      remove(lane, size, rows, count, (boolean[]) to, first);
    } else {
      remove((Object[]) from, size, rows, count, (Object[]) to, first);
    }
  }

  private static void remove(
      float[] from, int size, int[] rows, int count, float @Nullable [] to, int first) {
    for (int i = 0; i < count; i++) {
      if (to != null) {
        to[first + i] = from[rows[i]];
      }
      from[rows[i]] = from[size - 1 - i];
    }
  }

  private static void remove(
      int[] from, int size, int[] rows, int count, int @Nullable [] to, int first) {
    for (int i = 0; i < count; i++) {
      if (to != null) {
        to[first + i] = from[rows[i]];
      }
      from[rows[i]] = from[size - 1 - i];
    }
  }

  private static void remove(
      long[] from, int size, int[] rows, int count, long @Nullable [] to, int first) {
    for (int i = 0; i < count; i++) {
      if (to != null) {
        to[first + i] = from[rows[i]];
      }
      from[rows[i]] = from[size - 1 - i];
    }
  }

  private static void remove(
      double[] from, int size, int[] rows, int count, double @Nullable [] to, int first) {
    for (int i = 0; i < count; i++) {
      if (to != null) {
        to[first + i] = from[rows[i]];
      }
      from[rows[i]] = from[size - 1 - i];
    }
  }

  private static void remove(
      short[] from, int size, int[] rows, int count, short @Nullable [] to, int first) {
    for (int i = 0; i < count; i++) {
      if (to != null) {
        to[first + i] = from[rows[i]];
      }
      from[rows[i]] = from[size - 1 - i];
    }
  }

  private static void remove(
      byte[] from, int size, int[] rows, int count, byte @Nullable [] to, int first) {
    for (int i = 0; i < count; i++) {
      if (to != null) {
        to[first + i] = from[rows[i]];
      }
      from[rows[i]] = from[size - 1 - i];
    }
  }

  private static void remove(
      boolean[] from, int size, int[] rows, int count, boolean @Nullable [] to, int first) {
    for (int i = 0; i < count; i++) {
      if (to != null) {
        to[first + i] = from[rows[i]];
      }
      from[rows[i]] = from[size - 1 - i];
    }
  }

  private static void remove(
      Object[] from, int size, int[] rows, int count, Object @Nullable [] to, int first) {
    for (int i = 0; i < count; i++) {
      if (to != null) {
        to[first + i] = from[rows[i]];
      }
      from[rows[i]] = from[size - 1 - i];
    }
  }
}
