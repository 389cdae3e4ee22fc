package dev.lanes.ecs.bulk;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.bulk.Kernels.Arithmetic;
import java.util.function.DoubleUnaryOperator;

/** A whole field of dtype {@code FLOAT32}. */
public final class FloatField extends NumericField<FloatField> {
  FloatField(View view) {
    super(view, DType.FLOAT32);
  }

  /**
   * Returns a view of a field of a component that the query requires. Generated pools have a typed
   * shortcut for each field.
   *
   * @param path as {@link dev.lanes.ecs.FieldInfo#path()}, such as {@code "min.x"}
   */
  public static FloatField of(Query query, Class<? extends Record> component, String path) {
    return new FloatField(StoredFields.find(query, component, path, FloatField.class));
  }

  /** Returns a view of fields of one shape along a new first dimension: scalars make a vector. */
  public static FloatField stack(FloatField first, FloatField... rest) {
    return new FloatField(View.stack(first, rest));
  }

  /** Overwrites each row with constants. */
  public FloatField fill(float... values) {
    return fillAll(values);
  }

  /** Overwrites with constants the elements where a mask of this shape is true. */
  public FloatField fillWhere(Mask mask, float... values) {
    return fillChosen(view.matching(mask.view), values);
  }

  /** Overwrites with constants the whole rows where a scalar mask is true. */
  public FloatField fillRowsWhere(Mask mask, float... values) {
    return fillChosen(view.spread(mask.view), values);
  }

  /** Adds a scalar, or a constant vector, to each row. */
  public FloatField add(float... values) {
    return apply(Arithmetic.ADD, values);
  }

  /** Subtracts a scalar, or a constant vector, from each row. */
  public FloatField subtract(float... values) {
    return apply(Arithmetic.SUBTRACT, values);
  }

  /** Multiplies each row by a scalar, or element by element by a constant vector. */
  public FloatField multiply(float... values) {
    return apply(Arithmetic.MULTIPLY, values);
  }

  /** Divides each row by a scalar, or element by element by a constant vector. */
  public FloatField divide(float... values) {
    return apply(Arithmetic.DIVIDE, values);
  }

  /** Adds constants to the elements where a mask is true. */
  public FloatField addWhere(Mask mask, float... values) {
    return applyWhere(/* adds= */ true, mask, values);
  }

  /** Multiplies by constants the elements where a mask is true. */
  public FloatField multiplyWhere(Mask mask, float... values) {
    return applyWhere(/* adds= */ false, mask, values);
  }

  /** Adds {@code other * factor}, leaving {@code other} as it is. */
  public FloatField addScaled(FloatField other, float factor) {
    return addMultiple(other, new float[] {factor});
  }

  /** Keeps the lesser of each value and a constant. NaN wins. */
  public FloatField minimum(float... values) {
    return apply(Arithmetic.MINIMUM, values);
  }

  /** Keeps the greater of each value and a constant. NaN wins. */
  public FloatField maximum(float... values) {
    return apply(Arithmetic.MAXIMUM, values);
  }

  /** Takes each value modulo a divisor. Unlike {@code %}, the result has the divisor's sign. */
  public FloatField remainder(FloatField divisors) {
    return withField(FloatFunctions::remainder, divisors);
  }

  /** As {@link #remainder(FloatField)}, with constants. */
  public FloatField remainder(float... divisors) {
    return withConstants(FloatFunctions::remainder, divisors);
  }

  /** Moves each value a share of the way to a goal: {@code this + (goal - this) * share}. */
  public FloatField lerp(FloatField goal, float share) {
    return update(
        (lanes, e, rows) -> FloatFunctions.lerp(lanes[0][e], lanes[1][e], share, rows),
        view,
        view.matching(goal.view));
  }

  /** As {@link #lerp(FloatField, float)}, with a field of shares. */
  public FloatField lerp(FloatField goal, FloatField shares) {
    return update(
        (lanes, e, rows) -> FloatFunctions.lerp(lanes[0][e], lanes[1][e], lanes[2][e], rows),
        view,
        view.matching(goal.view),
        view.matching(shares.view));
  }

  /** Divides each row by its {@link #norm}, and leaves one whose norm is 0 as it is. */
  public FloatField normalize() {
    FloatField lengths = norm();
    return divideRows(lengths.fillWhere(lengths.equalTo(0), 1));
  }

  /** Makes each value its magnitude. */
  public FloatField abs() {
    return apply(FloatFunctions::abs);
  }

  /** Changes the sign of each value. */
  public FloatField negate() {
    return apply(FloatFunctions::negate);
  }

  /** Makes each value -1, 0 or 1. NaN stays NaN. */
  public FloatField sign() {
    return apply(FloatFunctions::sign);
  }

  /** Takes the square root of each value. */
  public FloatField sqrt() {
    return apply(FloatFunctions::sqrt);
  }

  /** Rounds each value down to a whole number. */
  public FloatField floor() {
    return apply(FloatFunctions::floor);
  }

  /** Rounds each value up to a whole number. */
  public FloatField ceil() {
    return apply(FloatFunctions::ceil);
  }

  /** Rounds each value to the nearest whole number, and a half to the even one. */
  public FloatField rint() {
    return apply(FloatFunctions::rint);
  }

  /** Takes {@link StrictMath#sin} of each value. */
  public FloatField sin() {
    return apply(FloatFunctions.each(StrictMath::sin));
  }

  /** Takes {@link StrictMath#cos} of each value. */
  public FloatField cos() {
    return apply(FloatFunctions.each(StrictMath::cos));
  }

  /** Takes {@link StrictMath#tan} of each value. */
  public FloatField tan() {
    return apply(FloatFunctions.each(StrictMath::tan));
  }

  /** Takes {@link StrictMath#exp} of each value. */
  public FloatField exp() {
    return apply(FloatFunctions.each(StrictMath::exp));
  }

  /** Takes {@link StrictMath#log} of each value. */
  public FloatField log() {
    return apply(FloatFunctions.each(StrictMath::log));
  }

  /** Makes each value {@code StrictMath.pow(this, exponent)}. */
  public FloatField pow(FloatField exponents) {
    return withField(FloatFunctions.eachPair(StrictMath::pow), exponents);
  }

  /** As {@link #pow(FloatField)}, with constants. */
  public FloatField pow(float... exponents) {
    return withConstants(FloatFunctions.eachPair(StrictMath::pow), exponents);
  }

  /** Makes each value {@code StrictMath.atan2(this, x)}. */
  public FloatField atan2(FloatField x) {
    return withField(FloatFunctions.eachPair(StrictMath::atan2), x);
  }

  /** As {@link #atan2(FloatField)}, with constants. */
  public FloatField atan2(float... x) {
    return withConstants(FloatFunctions.eachPair(StrictMath::atan2), x);
  }

  /** Makes each value {@code StrictMath.hypot(this, other)}. */
  public FloatField hypot(FloatField other) {
    return withField(FloatFunctions.eachPair(StrictMath::hypot), other);
  }

  /** As {@link #hypot(FloatField)}, with constants. */
  public FloatField hypot(float... values) {
    return withConstants(FloatFunctions.eachPair(StrictMath::hypot), values);
  }

  /**
   * Replaces each value by a function of it, called once for each. If that throws, nothing changes.
   */
  public FloatField map(DoubleUnaryOperator function) {
    return applyToCopy(FloatFunctions.each(function));
  }

  /** Brings each value within inclusive bounds. NaN stays NaN. */
  public FloatField clamp(float low, float high) {
    return clampTo(new float[] {low}, new float[] {high});
  }

  /** As {@link #clamp(float, float)}, with bounds for each element. */
  public FloatField clamp(float[] low, float[] high) {
    return clampTo(low, high);
  }

  /** Returns a temporary that is true where {@code this < values}. */
  public Mask lessThan(float... values) {
    return compare(Comparison.LESS, values);
  }

  /** Returns a temporary that is true where {@code this <= values}. */
  public Mask atMost(float... values) {
    return compare(Comparison.AT_MOST, values);
  }

  /** Returns a temporary that is true where {@code this > values}. */
  public Mask greaterThan(float... values) {
    return compare(Comparison.GREATER, values);
  }

  /** Returns a temporary that is true where {@code this >= values}. */
  public Mask atLeast(float... values) {
    return compare(Comparison.AT_LEAST, values);
  }

  /** Returns a temporary that is true where {@code this == values}. */
  public Mask equalTo(float... values) {
    return compare(Comparison.EQUAL, values);
  }

  /** Returns a temporary that is true where {@code this < low} or {@code this > high}. */
  public Mask outside(float low, float high) {
    return outsideOf(new float[] {low, high});
  }

  /** Returns a temporary with each row's matrix product {@code this × right}. */
  public FloatField matmul(float[][] right) {
    return matmulConstant(right);
  }

  /** Replaces each row, a vector or a matrix, with {@code matrix × this}. It must be square. */
  public FloatField transform(float[][] matrix) {
    return transformConstant(matrix);
  }

  /** Returns a scalar temporary with the square root of each row's sum of squares. */
  public FloatField norm() {
    return new FloatField(norms(DType.FLOAT32));
  }

  /**
   * Returns the sum of all values, or 0 with no rows. It adds doubles: each element down the rows
   * in order, and then those totals in order.
   */
  public double sum() {
    return Reductions.SUM.ofReals(view);
  }

  /** Returns a temporary without one axis, which has the sums along it, added in order. */
  public FloatField sum(int axis) {
    return reduce("sum", Arithmetic.ADD, axis, dtype, FloatField::new);
  }

  /** Returns {@link #sum()} over the number of values. Refused with no rows. */
  public double mean() {
    return Reductions.mean(view);
  }

  /** Returns a temporary without one axis, which has the means along it. */
  public FloatField mean(int axis) {
    FloatField sums = sum(axis);
    int count = view.width() / sums.view.width();
    return sums.divide(count);
  }

  /** Returns the least value, or NaN if there is one. Refused with no rows. */
  public float min() {
    return (float) Reductions.MIN.ofReals(view);
  }

  /** Returns the greatest value, or NaN if there is one. Refused with no rows. */
  public float max() {
    return (float) Reductions.MAX.ofReals(view);
  }

  /** Returns a new array of the values, row after row. */
  public float[] toArray() {
    return writeFlat(new float[size()], 0);
  }

  /** Copies the values, row after row, into an array from an offset, and returns the array. */
  public float[] copyTo(float[] array, int offset) {
    return writeFlat(array, offset);
  }

  /** Overwrites the values, row after row, from an array of exactly {@link #size()}. */
  public FloatField copyFrom(float[] array) {
    return readFlat(FlatArrays.exact(view, array), 0);
  }

  /** Overwrites the values, row after row, from part of an array. */
  public FloatField copyFrom(float[] array, int offset) {
    return readFlat(array, offset);
  }

  @Override
  FloatField wrap(View other) {
    return new FloatField(other);
  }
}
