package dev.lanes.ecs.bulk;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.bulk.Kernels.Arithmetic;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * A whole field whose values are read as {@code int}. Its temporaries are {@code INT32}, so a
 * {@link #copy()} of a narrower field has room to work in.
 */
public final class IntField extends NumericField<IntField> {
  IntField(View view) {
    super(view, DType.INT32);
  }

  /**
   * Returns a view of a field of a component that the query requires. Generated pools have a typed
   * shortcut for each field.
   *
   * @param path as {@link dev.lanes.ecs.FieldInfo#path()}, such as {@code "min.x"}
   */
  public static IntField of(Query query, Class<? extends Record> component, String path) {
    return new IntField(StoredFields.find(query, component, path, IntField.class));
  }

  /** Returns a view of fields of one shape along a new first dimension: scalars make a vector. */
  public static IntField stack(IntField first, IntField... rest) {
    return new IntField(View.stack(first, rest));
  }

  /** Overwrites each row with constants. */
  public IntField fill(int... values) {
    return fillAll(Integers.widen(values));
  }

  /** Overwrites with constants the elements where a mask of this shape is true. */
  public IntField fillWhere(Mask mask, int... values) {
    return fillChosen(view.matching(mask.view), Integers.widen(values));
  }

  /** Overwrites with constants the whole rows where a scalar mask is true. */
  public IntField fillRowsWhere(Mask mask, int... values) {
    return fillChosen(view.spread(mask.view), Integers.widen(values));
  }

  /** Adds a scalar, or a constant vector, to each row. */
  public IntField add(int... values) {
    return apply(Arithmetic.ADD, Integers.widen(values));
  }

  /** Subtracts a scalar, or a constant vector, from each row. */
  public IntField subtract(int... values) {
    return apply(Arithmetic.SUBTRACT, Integers.widen(values));
  }

  /** Multiplies each row by a scalar, or element by element by a constant vector. */
  public IntField multiply(int... values) {
    return apply(Arithmetic.MULTIPLY, Integers.widen(values));
  }

  /** Divides each row by a scalar, or element by element by a constant vector. */
  public IntField divide(int... values) {
    return apply(Arithmetic.DIVIDE, Integers.widen(values));
  }

  /** Adds constants to the elements where a mask is true. */
  public IntField addWhere(Mask mask, int... values) {
    return applyWhere(/* adds= */ true, mask, Integers.widen(values));
  }

  /** Multiplies by constants the elements where a mask is true. */
  public IntField multiplyWhere(Mask mask, int... values) {
    return applyWhere(/* adds= */ false, mask, Integers.widen(values));
  }

  /** Adds {@code other * factor}, leaving {@code other} as it is. */
  public IntField addScaled(IntField other, int factor) {
    return addMultiple(other, new long[] {factor});
  }

  /** Keeps the lesser of each value and a constant. */
  public IntField minimum(int... values) {
    return apply(Arithmetic.MINIMUM, Integers.widen(values));
  }

  /** Keeps the greater of each value and a constant. */
  public IntField maximum(int... values) {
    return apply(Arithmetic.MAXIMUM, Integers.widen(values));
  }

  /** Takes each value modulo a divisor, as {@code Math.floorMod} does. */
  public IntField remainder(IntField divisors) {
    return withField(IntegerFunctions.REMAINDER, divisors);
  }

  /** As {@link #remainder(IntField)}, with constants. */
  public IntField remainder(int... divisors) {
    return withConstants(IntegerFunctions.REMAINDER, Integers.widen(divisors));
  }

  /** Raises each value to a power, which must not be negative. */
  public IntField pow(IntField exponents) {
    return withField(IntegerFunctions.POW, exponents);
  }

  /** As {@link #pow(IntField)}, with constants. */
  public IntField pow(int... exponents) {
    return withConstants(IntegerFunctions.POW, Integers.widen(exponents));
  }

  /** Makes each value its magnitude. */
  public IntField abs() {
    return apply(Shortcut.ABS, IntegerFunctions::abs);
  }

  /** Changes the sign of each value. */
  public IntField negate() {
    return apply(Shortcut.NEGATE, IntegerFunctions::negate);
  }

  /** Makes each value -1, 0 or 1. */
  public IntField sign() {
    return apply(Shortcut.SIGN, IntegerFunctions::sign);
  }

  /** Makes each value {@code this & other}. */
  public IntField bitwiseAnd(IntField other) {
    return withField(IntegerFunctions.AND, other);
  }

  /** As {@link #bitwiseAnd(IntField)}, with constants. */
  public IntField bitwiseAnd(int... values) {
    return withConstants(IntegerFunctions.AND, Integers.widen(values));
  }

  /** Makes each value {@code this | other}. */
  public IntField bitwiseOr(IntField other) {
    return withField(IntegerFunctions.OR, other);
  }

  /** As {@link #bitwiseOr(IntField)}, with constants. */
  public IntField bitwiseOr(int... values) {
    return withConstants(IntegerFunctions.OR, Integers.widen(values));
  }

  /** Makes each value {@code this ^ other}. */
  public IntField bitwiseXor(IntField other) {
    return withField(IntegerFunctions.XOR, other);
  }

  /** As {@link #bitwiseXor(IntField)}, with constants. */
  public IntField bitwiseXor(int... values) {
    return withConstants(IntegerFunctions.XOR, Integers.widen(values));
  }

  /** Flips each bit that the stored dtype has, so an unsigned value stays unsigned. */
  public IntField invert() {
    return withConstants(IntegerFunctions.XOR, Integers.allBits(view));
  }

  /** Doubles each value 0 to 63 times. Refused if a result does not fit. */
  public IntField shiftLeft(IntField places) {
    return withField(IntegerFunctions.SHIFT_LEFT, places);
  }

  /** As {@link #shiftLeft(IntField)}, with constants. */
  public IntField shiftLeft(int... places) {
    return withConstants(IntegerFunctions.SHIFT_LEFT, Integers.widen(places));
  }

  /** Halves each value 0 to 63 times, rounding down. */
  public IntField shiftRight(IntField places) {
    return withField(IntegerFunctions.SHIFT_RIGHT, places);
  }

  /** As {@link #shiftRight(IntField)}, with constants. */
  public IntField shiftRight(int... places) {
    return withConstants(IntegerFunctions.SHIFT_RIGHT, Integers.widen(places));
  }

  /**
   * Replaces each value by a function of it, called once for each. If that throws, or a result does
   * not fit, nothing changes.
   */
  public IntField map(IntUnaryOperator function) {
    return applyToCopy(
        (lane, rows) -> {
          int[] values = (int[]) lane;
          for (var row = 0; row < rows; row++) {
            values[row] = function.applyAsInt(values[row]);
          }
        });
  }

  /** Brings each value within inclusive bounds. */
  public IntField clamp(int low, int high) {
    return clampTo(new long[] {low}, new long[] {high});
  }

  /** As {@link #clamp(int, int)}, with bounds for each element. */
  public IntField clamp(int[] low, int[] high) {
    return clampTo(Integers.widen(low), Integers.widen(high));
  }

  /** Returns a temporary that is true where {@code this < values}. */
  public Mask lessThan(int... values) {
    return compare(Comparison.LESS, Integers.widen(values));
  }

  /** Returns a temporary that is true where {@code this <= values}. */
  public Mask atMost(int... values) {
    return compare(Comparison.AT_MOST, Integers.widen(values));
  }

  /** Returns a temporary that is true where {@code this > values}. */
  public Mask greaterThan(int... values) {
    return compare(Comparison.GREATER, Integers.widen(values));
  }

  /** Returns a temporary that is true where {@code this >= values}. */
  public Mask atLeast(int... values) {
    return compare(Comparison.AT_LEAST, Integers.widen(values));
  }

  /** Returns a temporary that is true where {@code this == values}. */
  public Mask equalTo(int... values) {
    return compare(Comparison.EQUAL, Integers.widen(values));
  }

  /** Returns a temporary that is true where {@code this < low} or {@code this > high}. */
  public Mask outside(int low, int high) {
    return outsideOf(new long[] {low, high});
  }

  /** Returns a temporary with each row's matrix product {@code this × right}. */
  public IntField matmul(int[][] right) {
    return matmulConstant(widen(right));
  }

  /** Replaces each row, a vector or a matrix, with {@code matrix × this}. It must be square. */
  public IntField transform(int[][] matrix) {
    return transformConstant(widen(matrix));
  }

  /** Returns a scalar temporary with the square root of each row's sum of squares. */
  public DoubleField norm() {
    return new DoubleField(norms(DType.FLOAT64));
  }

  /** Returns the exact sum of all values, or 0 with no rows. Refused if it overflows a long. */
  public long sum() {
    return Reductions.SUM.ofIntegers(view);
  }

  /** Returns a temporary without one axis, which has the sums along it. */
  public LongField sum(int axis) {
    return reduce("sum", Arithmetic.ADD, axis, DType.INT64, LongField::new);
  }

  /** Returns the mean of all values, as doubles. Refused with no rows. */
  public double mean() {
    return toDoubles().mean();
  }

  /** Returns a temporary without one axis, which has the means along it. */
  public DoubleField mean(int axis) {
    return toDoubles().mean(axis);
  }

  /** Returns the least value. Refused with no rows. */
  public int min() {
    return (int) Reductions.MIN.ofIntegers(view);
  }

  /** Returns the greatest value. Refused with no rows. */
  public int max() {
    return (int) Reductions.MAX.ofIntegers(view);
  }

  /** Returns a new array of the values, row after row. */
  public int[] toArray() {
    return writeFlat(new int[size()], 0);
  }

  /** Copies the values, row after row, into an array from an offset, and returns the array. */
  public int[] copyTo(int[] array, int offset) {
    return writeFlat(array, offset);
  }

  /** Overwrites the values, row after row, from an array of exactly {@link #size()}. */
  public IntField copyFrom(int[] array) {
    return readFlat(FlatArrays.exact(view, array), 0);
  }

  /** Overwrites the values, row after row, from part of an array. */
  public IntField copyFrom(int[] array, int offset) {
    return readFlat(array, offset);
  }

  @Override
  IntField wrap(View other) {
    return new IntField(other);
  }

  private static Object[] widen(int[][] matrix) {
    return Arrays.stream(matrix).map(Integers::widen).toArray();
  }
}
