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
 * None has a helper, since a vector is boxed at any call that HotSpot does not inline.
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

  /** These have the bits of a boolean. */
  private static final float YES = Float.MIN_VALUE;

  private static final float NO = 0;

  private static final float[] DRILL_VALUES = new float[4096];
  private static final boolean[] DRILL_MASK = new boolean[DRILL_VALUES.length];

  private FloatVectors() {}

  static int lanes() {
    return LANES;
  }

  static int drillCompare(int end) {
    return order(DRILL_MASK, DRILL_VALUES, EACH_ROW, DRILL_VALUES, ONE_ROW, YES, YES, end);
  }

  static int drillOutside(int end) {
    return outside(DRILL_MASK, DRILL_VALUES, NO, YES, end);
  }

  static int drillSelect(int end) {
    return select(DRILL_MASK, DRILL_VALUES, DRILL_VALUES, EACH_ROW, end);
  }

  static int drillScale(int end) {
    return scale(DRILL_MASK, DRILL_VALUES, 1, 0, end);
  }

  static int compare(Comparison test, boolean[] result, float[] a, float[] b, int bRows, int rows) {
    return switch (test) {
      case LESS -> order(result, a, EACH_ROW, b, bRows, YES, NO, rows);
      case AT_MOST -> order(result, a, EACH_ROW, b, bRows, YES, YES, rows);
      case GREATER -> order(result, b, bRows, a, EACH_ROW, YES, NO, rows);
      case AT_LEAST -> order(result, b, bRows, a, EACH_ROW, YES, YES, rows);
      case EQUAL -> order(result, a, EACH_ROW, b, bRows, NO, YES, rows);
    };
  }

  static int outside(boolean[] result, float[] lane, float low, float high, int rows) {
    int i = 0;
    for (; i <= rows - BYTE_LANES; i += LANES) {
      FloatVector values = FloatVector.fromArray(VALUES, lane, i);
      FloatVector yes = FloatVector.broadcast(VALUES, YES);
      FloatVector answers =
          FloatVector.zero(VALUES)
              .blend(yes, values.compare(VectorOperators.LT, FloatVector.broadcast(VALUES, low)))
              .blend(yes, values.compare(VectorOperators.GT, FloatVector.broadcast(VALUES, high)));
      ((ByteVector) answers.viewAsIntegralLanes().convertShape(VectorOperators.I2B, BYTES, 0))
          .intoBooleanArray(result, i);
    }
    return i;
  }

  static int select(boolean[] chosen, float[] out, float[] in, int inRows, int rows) {
    int i = 0;
    for (; i <= rows - LANES; i += LANES) {
      VectorMask<Float> mask = VectorMask.fromArray(VALUES, chosen, i);
      FloatVector.fromArray(VALUES, out, i)
          .blend(FloatVector.fromArray(VALUES, in, i & inRows), mask)
          .intoArray(out, i);
    }
    return i;
  }

  /** Multiplies the chosen rows, and then adds to them. */
  static int scale(boolean[] chosen, float[] out, float factor, float addend, int rows) {
    int i = 0;
    for (; i <= rows - LANES; i += LANES) {
      VectorMask<Float> mask = VectorMask.fromArray(VALUES, chosen, i);
      FloatVector old = FloatVector.fromArray(VALUES, out, i);
      old.blend(
              old.mul(FloatVector.broadcast(VALUES, factor))
                  .add(FloatVector.broadcast(VALUES, addend)),
              mask)
          .intoArray(out, i);
    }
    return i;
  }

  /** It stores by way of bytes, since JDK 17 boxes a mask to store it. */
  private static int order(
      boolean[] result,
      float[] a,
      int aRows,
      float[] b,
      int bRows,
      float ifLess,
      float ifEqual,
      int rows) {
    int i = 0;
    for (; i <= rows - BYTE_LANES; i += LANES) {
      FloatVector left = FloatVector.fromArray(VALUES, a, i & aRows);
      FloatVector right = FloatVector.fromArray(VALUES, b, i & bRows);
      FloatVector answers =
          FloatVector.zero(VALUES)
              .blend(FloatVector.broadcast(VALUES, ifLess), left.compare(VectorOperators.LT, right))
              .blend(
                  FloatVector.broadcast(VALUES, ifEqual), left.compare(VectorOperators.EQ, right));
      ((ByteVector) answers.viewAsIntegralLanes().convertShape(VectorOperators.I2B, BYTES, 0))
          .intoBooleanArray(result, i);
    }
    return i;
  }
}
