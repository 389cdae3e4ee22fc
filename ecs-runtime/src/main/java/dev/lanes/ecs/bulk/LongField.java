package dev.lanes.ecs.bulk;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.bulk.Kernels.Arithmetic;
import dev.lanes.ecs.bulk.Kernels.Comparison;

/** A whole field of dtype {@code INT64} or {@code UINT32}. Its temporaries are {@code INT64}. */
public final class LongField extends NumericField<LongField> {
  LongField(View view) {
    super(view, DType.INT64);
  }

  /**
   * Returns a view of a field of a component that the query requires. Generated pools have a typed
   * shortcut for each field.
   *
   * @param path as {@link dev.lanes.ecs.FieldInfo#path()}, such as {@code "min.x"}
   */
  public static LongField of(Query query, Class<? extends Record> component, String path) {
    return new LongField(StoredFields.find(query, component, path, LongField.class));
  }

  /** Returns a view of fields of one shape along a new first dimension: scalars make a vector. */
  public static LongField stack(LongField first, LongField... rest) {
    return new LongField(View.stack(first, rest));
  }

  /** Overwrites each row with constants. */
  public LongField fill(long... values) {
    return fillAll(values);
  }

  /** Overwrites with constants the elements where a mask of this shape is true. */
  public LongField fillWhere(Mask mask, long... values) {
    return fillChosen(view.matching(mask.view), values);
  }

  /** Overwrites with constants the whole rows where a scalar mask is true. */
  public LongField fillRowsWhere(Mask mask, long... values) {
    return fillChosen(view.spread(mask.view), values);
  }

  /** Adds a scalar, or a constant vector, to each row. */
  public LongField add(long... values) {
    return apply(Arithmetic.ADD, values);
  }

  /** Subtracts a scalar, or a constant vector, from each row. */
  public LongField subtract(long... values) {
    return apply(Arithmetic.SUBTRACT, values);
  }

  /** Multiplies each row by a scalar, or element by element by a constant vector. */
  public LongField multiply(long... values) {
    return apply(Arithmetic.MULTIPLY, values);
  }

  /** Divides each row by a scalar, or element by element by a constant vector. */
  public LongField divide(long... values) {
    return apply(Arithmetic.DIVIDE, values);
  }

  /** Adds {@code other * factor}, leaving {@code other} as it is. */
  public LongField addScaled(LongField other, long factor) {
    return addMultiple(other, new long[] {factor});
  }

  /** Brings each value within inclusive bounds. */
  public LongField clamp(long low, long high) {
    return clampTo(new long[] {low}, new long[] {high});
  }

  /** As {@link #clamp(long, long)}, with bounds for each element. */
  public LongField clamp(long[] low, long[] high) {
    return clampTo(low, high);
  }

  /** Returns a temporary that is true where {@code this < values}. */
  public Mask lessThan(long... values) {
    return compare(Comparison.LESS, values);
  }

  /** Returns a temporary that is true where {@code this <= values}. */
  public Mask atMost(long... values) {
    return compare(Comparison.AT_MOST, values);
  }

  /** Returns a temporary that is true where {@code this > values}. */
  public Mask greaterThan(long... values) {
    return compare(Comparison.GREATER, values);
  }

  /** Returns a temporary that is true where {@code this >= values}. */
  public Mask atLeast(long... values) {
    return compare(Comparison.AT_LEAST, values);
  }

  /** Returns a temporary that is true where {@code this == values}. */
  public Mask equalTo(long... values) {
    return compare(Comparison.EQUAL, values);
  }

  /** Returns a temporary with each row's matrix product {@code this × right}. */
  public LongField matmul(long[][] right) {
    return matmulConstant(right);
  }

  /** Replaces each row, a vector or a matrix, with {@code matrix × this}. It must be square. */
  public LongField transform(long[][] matrix) {
    return transformConstant(matrix);
  }

  /** Returns a scalar temporary with the square root of each row's sum of squares. */
  public DoubleField norm() {
    return new DoubleField(norms(DType.FLOAT64));
  }

  /** Returns the exact sum of all values, or 0 with no rows. Refused if it overflows a long. */
  public long sum() {
    return Reductions.SUM.ofIntegers(view);
  }

  /** Returns the least value. Refused with no rows. */
  public long min() {
    return Reductions.MIN.ofIntegers(view);
  }

  /** Returns the greatest value. Refused with no rows. */
  public long max() {
    return Reductions.MAX.ofIntegers(view);
  }

  /** Returns a new array of the values, row after row. */
  public long[] toArray() {
    return writeFlat(new long[size()], 0);
  }

  /** Copies the values, row after row, into an array from an offset, and returns the array. */
  public long[] copyTo(long[] array, int offset) {
    return writeFlat(array, offset);
  }

  /** Overwrites the values, row after row, from an array of exactly {@link #size()}. */
  public LongField copyFrom(long[] array) {
    return readFlat(FlatArrays.exact(view, array), 0);
  }

  /** Overwrites the values, row after row, from part of an array. */
  public LongField copyFrom(long[] array, int offset) {
    return readFlat(array, offset);
  }

  @Override
  LongField wrap(View other) {
    return new LongField(other);
  }
}
