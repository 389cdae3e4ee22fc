package dev.lanes.ecs.lanes;

/** Copies scattered elements between two lanes of one kind. Java needs a loop for each type. */
final class LaneCopies {
  private LaneCopies() {}

  /** Copies in order, so within one lane a later element may be one that an earlier one wrote. */
  static void copy(Object from, int[] fromRows, Object to, int[] toRows, int count) {
    if (to instanceof Elements[] lane) {
      for (int i = 0; i < count; i++) {
        Elements.copy((Elements[]) from, fromRows[i], lane, toRows[i], 1);
      }
    } else if (to instanceof float[] lane) {
      copy((float[]) from, fromRows, lane, toRows, count);
    } else if (to instanceof int[] lane) {
      copy((int[]) from, fromRows, lane, toRows, count);
    } else if (to instanceof long[] lane) {
      copy((long[]) from, fromRows, lane, toRows, count);
    } else if (to instanceof double[] lane) {
      copy((double[]) from, fromRows, lane, toRows, count);
    } else if (to instanceof short[] lane) {
      copy((short[]) from, fromRows, lane, toRows, count);
    } else if (to instanceof byte[] lane) {
      copy((byte[]) from, fromRows, lane, toRows, count);
    } else if (to instanceof boolean[] lane) {
      copy((boolean[]) from, fromRows, lane, toRows, count);
    } else {
      copy((Object[]) from, fromRows, (Object[]) to, toRows, count);
    }
  }

  private static void copy(float[] from, int[] fromRows, float[] to, int[] toRows, int count) {
    for (int i = 0; i < count; i++) {
      to[toRows[i]] = from[fromRows[i]];
    }
  }

  private static void copy(int[] from, int[] fromRows, int[] to, int[] toRows, int count) {
    for (int i = 0; i < count; i++) {
      to[toRows[i]] = from[fromRows[i]];
    }
  }

  private static void copy(long[] from, int[] fromRows, long[] to, int[] toRows, int count) {
    for (int i = 0; i < count; i++) {
      to[toRows[i]] = from[fromRows[i]];
    }
  }

  private static void copy(double[] from, int[] fromRows, double[] to, int[] toRows, int count) {
    for (int i = 0; i < count; i++) {
      to[toRows[i]] = from[fromRows[i]];
    }
  }

  private static void copy(short[] from, int[] fromRows, short[] to, int[] toRows, int count) {
    for (int i = 0; i < count; i++) {
      to[toRows[i]] = from[fromRows[i]];
    }
  }

  private static void copy(byte[] from, int[] fromRows, byte[] to, int[] toRows, int count) {
    for (int i = 0; i < count; i++) {
      to[toRows[i]] = from[fromRows[i]];
    }
  }

  private static void copy(boolean[] from, int[] fromRows, boolean[] to, int[] toRows, int count) {
    for (int i = 0; i < count; i++) {
      to[toRows[i]] = from[fromRows[i]];
    }
  }

  private static void copy(Object[] from, int[] fromRows, Object[] to, int[] toRows, int count) {
    for (int i = 0; i < count; i++) {
      to[toRows[i]] = from[fromRows[i]];
    }
  }
}
