package dev.lanes.ecs.bulk;

import dev.lanes.ecs.annotations.DType;

/** Converts between the stored integer dtypes and the longs in which they are computed. */
final class Integers {
  private Integers() {}

  static long[] widen(int... values) {
    long[] wide = new long[values.length];
    widen(DType.INT32, values, 0, 1, wide, wide.length);
    return wide;
  }

  static long[] widen(long... values) {
    return values;
  }

  /** Returns, for each element, the bits that its dtype has. */
  static long[] allBits(View view) {
    return view.elements.stream().map(Element::dtype).mapToLong(Integers::allBits).toArray();
  }

  /** An unsigned dtype's maximum is also the mask that undoes sign extension. */
  private static long allBits(DType dtype) {
    return min(dtype) == 0 ? max(dtype) : -1;
  }

  static void widen(DType dtype, Object from, int start, int step, long[] lane, int rows) {
    long bits = allBits(dtype);
    if (from instanceof int[] ints) {
      for (int i = 0; i < rows; i++) {
        lane[i] = ints[start + i * step] & bits;
      }
    } else if (from instanceof short[] shorts) {
      for (int i = 0; i < rows; i++) {
        lane[i] = shorts[start + i * step] & bits;
      }
    } else {
      byte[] bytes = (byte[]) from;
      for (int i = 0; i < rows; i++) {
        lane[i] = bytes[start + i * step] & bits;
      }
    }
  }

  /** Stores values that are known to fit. */
  static void narrow(long[] lane, int rows, Object to, int start, int step) {
    if (to instanceof int[] ints) {
      for (int i = 0; i < rows; i++) {
        ints[start + i * step] = (int) lane[i];
      }
    } else if (to instanceof short[] shorts) {
      for (int i = 0; i < rows; i++) {
        shorts[start + i * step] = (short) lane[i];
      }
    } else {
      byte[] bytes = (byte[]) to;
      for (int i = 0; i < rows; i++) {
        bytes[start + i * step] = (byte) lane[i];
      }
    }
  }

  static void checkFit(DType dtype, long[] lane, int rows) {
    long min = min(dtype);
    long max = max(dtype);
    for (int i = 0; i < rows; i++) {
      if (lane[i] < min || lane[i] > max) {
        throw new ArithmeticException(
            lane[i]
                + " does not fit "
                + dtype
                + " ("
                + min
                + " to "
                + max
                + "). Clamp the values first, or widen the dtype.");
      }
    }
  }

  private static long min(DType dtype) {
    return switch (dtype) {
      case UINT8, UINT16, UINT32 -> 0;
      case BOOL, INT8, INT16, INT32, INT64, FLOAT32, FLOAT64, STRING, ENUM, ENTITY, OBJECT, AUTO ->
          -max(dtype) - 1;
    };
  }

  private static long max(DType dtype) {
    return switch (dtype) {
      case INT8 -> Byte.MAX_VALUE;
      case INT16 -> Short.MAX_VALUE;
      case INT32 -> Integer.MAX_VALUE;
      case UINT8 -> 0xFF;
      case UINT16 -> 0xFFFF;
      case UINT32 -> 0xFFFF_FFFFL;
      case BOOL, INT64, FLOAT32, FLOAT64, STRING, ENUM, ENTITY, OBJECT, AUTO -> Long.MAX_VALUE;
    };
  }
}
