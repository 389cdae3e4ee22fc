package dev.lanes.ecs.bulk;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import java.util.List;

/**
 * A field seen across a query: one row for each entity, in the query's order, each row of one
 * shape.
 *
 * <ul>
 *   <li>A view of a component's field stays valid for the life of its world, and writes at once.
 *   <li>A method that says it returns a <em>temporary</em> leaves its operands alone. A temporary
 *       is a field like any other until rows move, in an {@code update()} that applies a change or
 *       in a restore. After that, using it is refused.
 *   <li>Any other operation works in place and returns this field.
 *   <li>Operands must be of the same query. The shapes of their rows broadcast by NumPy's rule.
 *       They may overlap: the result is as if they had been copied first.
 *   <li>Constants are one value for all elements, one for each in row-major order, or one for each
 *       along the last axis.
 *   <li>An axis is one of a row's shape. A negative one counts back from the last.
 *   <li>A refused call throws {@link dev.lanes.ecs.EcsException} and changes nothing.
 * </ul>
 *
 * @param <F> the field's own class
 */
public abstract sealed class WholeField<F extends WholeField<F>> permits NumericField, Mask {
  final View view;

  /** The dtype of this class's temporaries and flat arrays. */
  final DType dtype;

  WholeField(View view, DType dtype) {
    this.view = view;
    this.dtype = dtype;
  }

  /** Returns the query whose entities are the rows. */
  public final Query query() {
    return view.query;
  }

  /** Returns the shape of one row; empty for a scalar. */
  public final List<Integer> shape() {
    return view.shape;
  }

  /** Returns the number of rows, which is the query's size. */
  public final int rows() {
    view.checkReadable();
    return view.query.size();
  }

  /** Returns the number of values in all rows, which is the length of a flat array. */
  public final int size() {
    view.checkReadable();
    return FlatArrays.length(view);
  }

  /** Returns a view of one index of the first dimension: a vector's element, a matrix's row. */
  public final F at(int index) {
    return wrap(view.at(index));
  }

  /**
   * Returns a view of the indexes from one up to another, which it leaves out, along the first
   * axis.
   */
  public final F slice(int from, int to) {
    return slice(0, from, to);
  }

  /** As {@link #slice(int, int)}, along any axis. */
  public final F slice(int axis, int from, int to) {
    return wrap(Shapes.slice(view, axis, from, to));
  }

  /** Returns a view of the same elements, in row-major order, whose rows have another shape. */
  public final F reshape(int... shape) {
    return wrap(Shapes.reshape(view, shape));
  }

  /** Returns a temporary of the nearest floats. Refused if a finite value is too large for one. */
  public final FloatField toFloats() {
    return new FloatField(Conversions.of(view, "toFloats", DType.FLOAT32));
  }

  /** Returns a temporary of the nearest doubles. */
  public final DoubleField toDoubles() {
    return new DoubleField(Conversions.of(view, "toDoubles", DType.FLOAT64));
  }

  /**
   * Returns a temporary of ints, rounded toward zero. Refused if a value does not fit, or is NaN.
   */
  public final IntField toInts() {
    return new IntField(Conversions.of(view, "toInts", DType.INT32));
  }

  /** As {@link #toInts}, for longs. */
  public final LongField toLongs() {
    return new LongField(Conversions.of(view, "toLongs", DType.INT64));
  }

  /** Returns a view of the same values whose temporaries, and theirs, come from a workspace. */
  public final F using(Workspace workspace) {
    return wrap(view.using(workspace));
  }

  /** Returns a temporary with the same values. */
  public final F copy() {
    return wrap(view.result("copy", dtype, view.shape)).set(self());
  }

  /** Overwrites each value with that of another field. */
  public final F set(F source) {
    return assign(source.view);
  }

  /** Overwrites the elements where a mask of this shape is true. */
  public final F setWhere(Mask mask, F source) {
    return setChosen(view.matching(mask.view), source);
  }

  /** Overwrites the whole rows where a scalar mask is true. */
  public final F setRowsWhere(Mask mask, F source) {
    return setChosen(view.spread(mask.view), source);
  }

  /** Returns the field's name, shape and query. */
  @Override
  public final String toString() {
    return view + " in " + view.query;
  }

  abstract F wrap(View other);

  @SuppressWarnings("unchecked") // each permitted class passes itself as F
  final F self() {
    return (F) this;
  }

  /** The work on one element of a run of rows; the lanes are those of {@link Pass.Kernel}. */
  interface ElementKernel {
    void run(Object[][] lanes, int element, int rows);
  }

  /** Runs a kernel on each element of the first view, and returns this field. */
  final F update(ElementKernel kernel, View... views) {
    Pass.elementwise(
        (lanes, rows, first) -> {
          for (int e = 0; e < lanes[0].length; e++) {
            kernel.run(lanes, e, rows);
          }
        },
        views);
    return self();
  }

  /** Overwrites it from a view of the same working dtype. */
  final F assign(View source) {
    return update(
        (lanes, e, rows) -> System.arraycopy(lanes[1][e], 0, lanes[0][e], 0, rows),
        view,
        Shapes.assignable(source, view));
  }

  /** Overwrites the chosen rows of a lane from another. */
  abstract void select(boolean[] chosen, Object lane, Object source, int rows);

  /** Overwrites the chosen rows of a lane with a constant. */
  abstract void select(boolean[] chosen, Object lane, Object constants, int index, int rows);

  final F fillAll(Object values) {
    Constants constants = Constants.of(view, values);
    return update(
        (lanes, e, rows) -> Moves.fill(lanes[0][e], rows, values, constants.index(e)), view);
  }

  final F fillChosen(View mask, Object values) {
    Constants constants = Constants.of(view, values);
    return update(
        (lanes, e, rows) ->
            select((boolean[]) lanes[1][e], lanes[0][e], values, constants.index(e), rows),
        view,
        mask);
  }

  final <A> A writeFlat(A array, int offset) {
    FlatArrays.write(view, array, offset);
    return array;
  }

  final F readFlat(Object array, int offset) {
    FlatArrays.read(view, dtype, array, offset);
    return self();
  }

  private F setChosen(View mask, F source) {
    return update(
        (lanes, e, rows) -> select((boolean[]) lanes[1][e], lanes[0][e], lanes[2][e], rows),
        view,
        mask,
        Shapes.assignable(source.view, view));
  }
}
