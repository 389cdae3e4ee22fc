package dev.lanes.ecs.bulk;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.tables.Table;

/**
 * Where one element of a shape is kept: a row's value is at {@code offset + row * stride} of its
 * table's array. Two elements share memory exactly when they are equal.
 */
sealed interface Element {
  DType dtype();

  int offset();

  int stride();

  /** Returns the array for a table, which is number {@code ordinal} among those that have rows. */
  Object array(Table table, int ordinal);

  /** An element of a component's column. */
  record Stored(Part<?, ?> part, int column, int index, DType dtype, int stride)
      implements Element {
    @Override
    public int offset() {
      return stride == 1 ? 0 : index;
    }

    @Override
    public Object array(Table table, int ordinal) {
      return table.lanes(part).lane(column, index);
    }
  }

  /** An element of a result. */
  record Computed(Temporary temporary, int index) implements Element {
    @Override
    public DType dtype() {
      return temporary.dtype();
    }

    @Override
    public int offset() {
      return 0;
    }

    @Override
    public int stride() {
      return 1;
    }

    @Override
    public Object array(Table table, int ordinal) {
      return temporary.lane(ordinal, index);
    }
  }
}
