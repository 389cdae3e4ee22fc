package dev.lanes.ecs.lanes;

import dev.lanes.ecs.annotations.DType;
import java.util.Arrays;

/** The Java array behind a dtype. An unsigned dtype keeps its bits in the signed array. */
public enum LaneKind {
  BOOLEAN,
  BYTE,
  SHORT,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  STRING,
  OBJECT;

  /** Returns the bytes of one element in memory, taking a reference as 4. */
  public int bytes() {
    return switch (this) {
      case BOOLEAN, BYTE -> 1;
      case SHORT -> 2;
      case INT, FLOAT, STRING, OBJECT -> 4;
      case LONG, DOUBLE -> 8;
    };
  }

  public static LaneKind of(DType dtype) {
    return switch (dtype) {
      case BOOL -> BOOLEAN;
      case INT8, UINT8 -> BYTE;
      case INT16, UINT16, ENUM -> SHORT;
      case INT32, UINT32 -> INT;
      case INT64, ENTITY -> LONG;
      case FLOAT32 -> FLOAT;
      case FLOAT64 -> DOUBLE;
      case STRING -> STRING;
      case OBJECT -> OBJECT;
      case AUTO -> throw new IllegalArgumentException("AUTO is not a stored dtype.");
    };
  }

  boolean holdsReferences() {
    return this == STRING || this == OBJECT;
  }

  public Object newLane(int length) {
    return switch (this) {
      case BOOLEAN -> new boolean[length];
      case BYTE -> new byte[length];
      case SHORT -> new short[length];
      case INT -> new int[length];
      case LONG -> new long[length];
      case FLOAT -> new float[length];
      case DOUBLE -> new double[length];
      case STRING -> new String[length];
      case OBJECT -> new Object[length];
    };
  }

  /** Returns an array, of the exact type that generated code casts to, for this many lanes. */
  Object[] newLaneHolder(int lanes) {
    return switch (this) {
      case BOOLEAN -> new boolean[lanes][];
      case BYTE -> new byte[lanes][];
      case SHORT -> new short[lanes][];
      case INT -> new int[lanes][];
      case LONG -> new long[lanes][];
      case FLOAT -> new float[lanes][];
      case DOUBLE -> new double[lanes][];
      case STRING -> new String[lanes][];
      case OBJECT -> new Object[lanes][];
    };
  }

  /** Copies one element between lanes of one kind; {@code arraycopy} costs more for so little. */
  static void copy(Object from, int fromIndex, Object to, int toIndex) {
    if (to instanceof float[] lane) {
      lane[toIndex] = ((float[]) from)[fromIndex];
    } else if (to instanceof int[] lane) {
      lane[toIndex] = ((int[]) from)[fromIndex];
    } else if (to instanceof long[] lane) {
      lane[toIndex] = ((long[]) from)[fromIndex];
    } else if (to instanceof double[] lane) {
      lane[toIndex] = ((double[]) from)[fromIndex];
    } else if (to instanceof short[] lane) {
      lane[toIndex] = ((short[]) from)[fromIndex];
    } else if (to instanceof byte[] lane) {
      lane[toIndex] = ((byte[]) from)[fromIndex];
    } else if (to instanceof boolean[] lane) {
      lane[toIndex] = ((boolean[]) from)[fromIndex];
    } else if (to instanceof Elements[] lane) {
      Elements.copy((Elements[]) from, fromIndex, lane, toIndex, 1);
    } else {
      ((Object[]) to)[toIndex] = ((Object[]) from)[fromIndex];
    }
  }

  /**
   * Returns an element that is no reference: an integer's value, or a float's bits with one NaN.
   */
  public static long bits(Object array, int index) {
    if (array instanceof float[] lane) {
      return Float.floatToIntBits(lane[index]);
    } else if (array instanceof int[] lane) {
      return lane[index];
    } else if (array instanceof long[] lane) {
      return lane[index];
    } else if (array instanceof double[] lane) {
      return Double.doubleToLongBits(lane[index]);
    } else if (array instanceof short[] lane) {
      return lane[index];
    } else if (array instanceof byte[] lane) {
      return lane[index];
    }
    return ((boolean[]) array)[index] ? 1 : 0;
  }

  static void setBits(Object array, int index, long bits) {
    if (array instanceof float[] lane) {
      lane[index] = Float.intBitsToFloat((int) bits);
    } else if (array instanceof int[] lane) {
      lane[index] = (int) bits;
    } else if (array instanceof long[] lane) {
      lane[index] = bits;
    } else if (array instanceof double[] lane) {
      lane[index] = Double.longBitsToDouble(bits);
    } else if (array instanceof short[] lane) {
      lane[index] = (short) bits;
    } else if (array instanceof byte[] lane) {
      lane[index] = (byte) bits;
    } else {
      ((boolean[]) array)[index] = bits != 0;
    }
  }

  static void clear(Object array, int from, int to) {
    if (array instanceof Object[] references) {
      Arrays.fill(references, from, to, null);
      return;
    }
    for (int index = from; index < to; index++) {
      setBits(array, index, 0);
    }
  }
}
