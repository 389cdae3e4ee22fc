package dev.lanes.ecs.bulk;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.bulk.Kernels.Arithmetic;
import dev.lanes.ecs.bulk.Kernels.Comparison;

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

  /** Adds {@code other * factor}, leaving {@code other} as it is. */
  public FloatField addScaled(FloatField other, float factor) {
    return addMultiple(other, new float[] {factor});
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
