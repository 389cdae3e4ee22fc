package dev.lanes.ecs.bulk;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.bulk.Kernels.Arithmetic;
import dev.lanes.ecs.bulk.Kernels.Comparison;

/** A whole field of dtype {@code FLOAT64}. */
public final class DoubleField extends NumericField<DoubleField> {
  DoubleField(View view) {
    super(view, DType.FLOAT64);
  }

  /**
   * Returns a view of a field of a component that the query requires. Generated pools have a typed
   * shortcut for each field.
   *
   * @param path as {@link dev.lanes.ecs.FieldInfo#path()}, such as {@code "min.x"}
   */
  public static DoubleField of(Query query, Class<? extends Record> component, String path) {
    return new DoubleField(StoredFields.find(query, component, path, DoubleField.class));
  }

  /** Returns a view of fields of one shape along a new first dimension: scalars make a vector. */
  public static DoubleField stack(DoubleField first, DoubleField... rest) {
    return new DoubleField(View.stack(first, rest));
  }

  /** Overwrites each row with constants. */
  public DoubleField fill(double... values) {
    return fillAll(values);
  }

  /** Overwrites with constants the elements where a mask of this shape is true. */
  public DoubleField fillWhere(Mask mask, double... values) {
    return fillChosen(view.matching(mask.view), values);
  }

  /** Overwrites with constants the whole rows where a scalar mask is true. */
  public DoubleField fillRowsWhere(Mask mask, double... values) {
    return fillChosen(view.spread(mask.view), values);
  }

  /** Adds a scalar, or a constant vector, to each row. */
  public DoubleField add(double... values) {
    return apply(Arithmetic.ADD, values);
  }

  /** Subtracts a scalar, or a constant vector, from each row. */
  public DoubleField subtract(double... values) {
    return apply(Arithmetic.SUBTRACT, values);
  }

  /** Multiplies each row by a scalar, or element by element by a constant vector. */
  public DoubleField multiply(double... values) {
    return apply(Arithmetic.MULTIPLY, values);
  }

  /** Divides each row by a scalar, or element by element by a constant vector. */
  public DoubleField divide(double... values) {
    return apply(Arithmetic.DIVIDE, values);
  }

  /** Adds {@code other * factor}, leaving {@code other} as it is. */
  public DoubleField addScaled(DoubleField other, double factor) {
    return addMultiple(other, new double[] {factor});
  }

  /** Brings each value within inclusive bounds. NaN stays NaN. */
  public DoubleField clamp(double low, double high) {
    return clampTo(new double[] {low}, new double[] {high});
  }

  /** As {@link #clamp(double, double)}, with bounds for each element. */
  public DoubleField clamp(double[] low, double[] high) {
    return clampTo(low, high);
  }

  /** Returns a temporary that is true where {@code this < values}. */
  public Mask lessThan(double... values) {
    return compare(Comparison.LESS, values);
  }

  /** Returns a temporary that is true where {@code this <= values}. */
  public Mask atMost(double... values) {
    return compare(Comparison.AT_MOST, values);
  }

  /** Returns a temporary that is true where {@code this > values}. */
  public Mask greaterThan(double... values) {
    return compare(Comparison.GREATER, values);
  }

  /** Returns a temporary that is true where {@code this >= values}. */
  public Mask atLeast(double... values) {
    return compare(Comparison.AT_LEAST, values);
  }

  /** Returns a temporary that is true where {@code this == values}. */
  public Mask equalTo(double... values) {
    return compare(Comparison.EQUAL, values);
  }

  /** Returns a temporary with each row's matrix product {@code this × right}. */
  public DoubleField matmul(double[][] right) {
    return matmulConstant(right);
  }

  /** Replaces each row, a vector or a matrix, with {@code matrix × this}. It must be square. */
  public DoubleField transform(double[][] matrix) {
    return transformConstant(matrix);
  }

  /** Returns a scalar temporary with the square root of each row's sum of squares. */
  public DoubleField norm() {
    return new DoubleField(norms(DType.FLOAT64));
  }

  /**
   * Returns the sum of all values, or 0 with no rows. It adds doubles: each element down the rows
   * in order, and then those totals in order.
   */
  public double sum() {
    return Reductions.SUM.ofReals(view);
  }

  /** Returns the least value, or NaN if there is one. Refused with no rows. */
  public double min() {
    return Reductions.MIN.ofReals(view);
  }

  /** Returns the greatest value, or NaN if there is one. Refused with no rows. */
  public double max() {
    return Reductions.MAX.ofReals(view);
  }

  /** Returns a new array of the values, row after row. */
  public double[] toArray() {
    return writeFlat(new double[size()], 0);
  }

  /** Copies the values, row after row, into an array from an offset, and returns the array. */
  public double[] copyTo(double[] array, int offset) {
    return writeFlat(array, offset);
  }

  /** Overwrites the values, row after row, from an array of exactly {@link #size()}. */
  public DoubleField copyFrom(double[] array) {
    return readFlat(FlatArrays.exact(view, array), 0);
  }

  /** Overwrites the values, row after row, from part of an array. */
  public DoubleField copyFrom(double[] array, int offset) {
    return readFlat(array, offset);
  }

  @Override
  DoubleField wrap(View other) {
    return new DoubleField(other);
  }
}
