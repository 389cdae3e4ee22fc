package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.Handles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * A whole field of dtype {@code BOOL}: a stored one, or the result of a comparison. Its logic
 * returns temporaries, so {@code visible.and(near)} never changes {@code visible}; {@link #set}
 * stores a result.
 */
public final class Mask extends WholeField<Mask> {
  Mask(View view) {
    super(view, DType.BOOL);
  }

  /**
   * Returns a view of a field of a component that the query requires. Generated pools have a typed
   * shortcut for each field.
   *
   * @param path as {@link dev.lanes.ecs.FieldInfo#path()}, such as {@code "min.x"}
   */
  public static Mask of(Query query, Class<? extends Record> component, String path) {
    return new Mask(StoredFields.find(query, component, path, Mask.class));
  }

  /** Returns a view of fields of one shape along a new first dimension: scalars make a vector. */
  public static Mask stack(Mask first, Mask... rest) {
    return new Mask(View.stack(first, rest));
  }

  /** Overwrites each row with constants. */
  public Mask fill(boolean... values) {
    return fillAll(values);
  }

  /** Overwrites with constants the elements where a mask of this shape is true. */
  public Mask fillWhere(Mask mask, boolean... values) {
    return fillChosen(view.matching(mask.view), values);
  }

  /** Overwrites with constants the whole rows where a scalar mask is true. */
  public Mask fillRowsWhere(Mask mask, boolean... values) {
    return fillChosen(view.spread(mask.view), values);
  }

  /** Returns a temporary that is true where both are. */
  public Mask and(Mask other) {
    return Logic.AND.of(view, other.view);
  }

  /** Returns a temporary that is true where either is. */
  public Mask or(Mask other) {
    return Logic.OR.of(view, other.view);
  }

  /** Returns a temporary that is true where this is false. */
  public Mask not() {
    return Logic.not(view);
  }

  /** Returns a scalar temporary that is true for the rows with any true element. */
  public Mask anyPerRow() {
    return Logic.OR.perRow(view);
  }

  /** Returns a scalar temporary that is true for the rows with no false element. */
  public Mask allPerRow() {
    return Logic.AND.perRow(view);
  }

  /** Returns a temporary with the elements of one field where this is true, else of the other. */
  public <F extends WholeField<F>> F select(F whereTrue, F whereFalse) {
    F base = view.workspace == null ? whereFalse : whereFalse.using(view.workspace);
    View either = Shapes.broadcast(base.view, Shapes.common(base.view, whereTrue.view));
    return base.wrap(Shapes.broadcast(either, Shapes.common(view, either)))
        .copy()
        .setWhere(this, whereTrue);
  }

  /** Returns how many elements are true, in all rows. */
  public long count() {
    return Logic.count(view);
  }

  /** Returns whether any element is true. False with no rows. */
  public boolean any() {
    return count() > 0;
  }

  /** Returns a temporary without one axis, which is true where any element along it is. */
  public Mask any(int axis) {
    return Logic.OR.along(view, axis);
  }

  /** Returns a temporary without one axis, which is true where every element along it is. */
  public Mask all(int axis) {
    return Logic.AND.along(view, axis);
  }

  /** Returns whether no element is false. True with no rows. */
  public boolean all() {
    return count() == (long) rows() * view.width();
  }

  /** Returns a new list of the entities where this scalar mask is true, in the query's order. */
  public List<Entity> entities() {
    List<Entity> entities = new ArrayList<>();
    forEach(entities::add);
    return entities;
  }

  /** Visits the entities where this scalar mask is true. {@code update()} is refused meanwhile. */
  public void forEach(Consumer<? super Entity> action) {
    forEachBits(entity -> action.accept(Handles.entity(entity)));
  }

  /** As {@link #forEach}, by {@link Entity#bits()}. */
  public void forEachBits(LongConsumer action) {
    if (!view.shape.isEmpty()) {
      throw new EcsException(
          "Cannot list the entities of "
              + view
              + ": expected shape []. Call anyPerRow or allPerRow first.");
    }
    Logic.forEachTrue(view, action);
  }

  /** Returns a new array of the values, row after row. */
  public boolean[] toArray() {
    return writeFlat(new boolean[size()], 0);
  }

  /** Copies the values, row after row, into an array from an offset, and returns the array. */
  public boolean[] copyTo(boolean[] array, int offset) {
    return writeFlat(array, offset);
  }

  /** Overwrites the values, row after row, from an array of exactly {@link #size()}. */
  public Mask copyFrom(boolean[] array) {
    return readFlat(FlatArrays.exact(view, array), 0);
  }

  /** Overwrites the values, row after row, from part of an array. */
  public Mask copyFrom(boolean[] array, int offset) {
    return readFlat(array, offset);
  }

  @Override
  Mask wrap(View other) {
    return new Mask(other);
  }

  @Override
  void select(boolean[] chosen, Object lane, Object source, int rows) {
    Logic.select(chosen, (boolean[]) lane, (boolean[]) source, 0, 1, rows);
  }

  @Override
  void select(boolean[] chosen, Object lane, Object constants, int index, int rows) {
    Logic.select(chosen, (boolean[]) lane, (boolean[]) constants, index, 0, rows);
  }
}
