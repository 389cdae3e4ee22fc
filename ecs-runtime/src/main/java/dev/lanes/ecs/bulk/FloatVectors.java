package dev.lanes.ecs.bulk;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector loops of {@link FloatMasks}. Each returns how many rows it has done. An operand's
 * index is the row and a bit mask, so that one loop serves both a lane and a repeated constant.
 */
final class FloatVectors {
  static final int EACH_ROW = -1;
  static final int ONE_ROW = 0;

  private static final VectorSpecies<Float> VALUES = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = VALUES.length();

  /** It may be longer than a vector of values, since none is under 64 bits. */
  private static final VectorSpecies<Byte> BYTES =
      VectorSpecies.of(byte.class, VectorShape.forBitSize(Byte.SIZE * Math.max(LANES, 8)));

  private static final int BYTE_LANES = BYTES.length();
  private static final float LOWEST_BIT = Float.MIN_VALUE;
  private static final float[] DRILL_VALUES = new float[4096];
  private static final boolean[] DRILL_MASK = new boolean[DRILL_VALUES.length];

  private FloatVectors() {}

  static int lanes() {
    return LANES;
  }

  static int exercise(boolean selects, int end) {
    if (selects) {
      return select(DRILL_MASK, DRILL_VALUES, DRILL_VALUES, EACH_ROW, end);
    }
    less(DRILL_MASK, DRILL_VALUES, EACH_ROW, DRILL_VALUES, ONE_ROW, end);
    atMost(DRILL_MASK, DRILL_VALUES, EACH_ROW, DRILL_VALUES, ONE_ROW, end);
    return equal(DRILL_MASK, DRILL_VALUES, DRILL_VALUES, ONE_ROW, end);
  }

  static int compare(Comparison test, boolean[] result, float[] a, float[] b, int bRows, int rows) {
    return switch (test) {
      case LESS -> less(result, a, EACH_ROW, b, bRows, rows);
      case AT_MOST -> atMost(result, a, EACH_ROW, b, bRows, rows);
      case GREATER -> less(result, b, bRows, a, EACH_ROW, rows);
      case AT_LEAST -> atMost(result, b, bRows, a, EACH_ROW, rows);
      case EQUAL -> equal(result, a, b, bRows, rows);
    };
  }

  static int select(boolean[] chosen, float[] out, float[] in, int inRows, int rows) {
    int i = 0;
    for (; i <= rows - LANES; i += LANES) {
      load(out, i)
          .blend(load(in, i & inRows), VectorMask.fromArray(VALUES, chosen, i))
          .intoArray(out, i);
    }
    return i;
  }

  // HotSpot needs each comparison's operator to be a constant, hence three loops.
  private static int less(boolean[] result, float[] a, int aRows, float[] b, int bRows, int rows) {
    int i = 0;
    for (; i <= rows - BYTE_LANES; i += LANES) {
      store(load(a, i & aRows).compare(VectorOperators.LT, load(b, i & bRows)), result, i);
    }
    return i;
  }

  private static int atMost(
      boolean[] result, float[] a, int aRows, float[] b, int bRows, int rows) {
    int i = 0;
    for (; i <= rows - BYTE_LANES; i += LANES) {
      store(load(a, i & aRows).compare(VectorOperators.LE, load(b, i & bRows)), result, i);
    }
    return i;
  }

  private static int equal(boolean[] result, float[] a, float[] b, int bRows, int rows) {
    int i = 0;
    for (; i <= rows - BYTE_LANES; i += LANES) {
      store(load(a, i).compare(VectorOperators.EQ, load(b, i & bRows)), result, i);
    }
    return i;
  }

  private static FloatVector load(float[] lane, int at) {
    return FloatVector.fromArray(VALUES, lane, at);
  }

  /** Through bytes, since JDK 17 boxes a mask to store it. */
  private static void store(VectorMask<Float> mask, boolean[] result, int at) {
    FloatVector bits =
        FloatVector.zero(VALUES).blend(FloatVector.broadcast(VALUES, LOWEST_BIT), mask);
    ((ByteVector) bits.viewAsIntegralLanes().convertShape(VectorOperators.I2B, BYTES, 0))
        .intoBooleanArray(result, at);
  }
}
