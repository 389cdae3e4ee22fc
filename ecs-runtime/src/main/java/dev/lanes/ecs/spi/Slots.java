package dev.lanes.ecs.spi;

import java.util.function.Function;

/** One component's rows in a fixed world, where an entity's row is its slot. */
public interface Slots extends Rows {
  /** Returns the world's bytes. */
  Memory memory();

  /** Returns where row 0 starts in them. */
  int start();

  /** Returns a bit for each row of a tracked component, which its setters set. */
  long[] writtenRows();

  /** Returns whether the entity has the component. */
  boolean has(long entity);

  /** Returns whether the entity in a slot has the component. */
  boolean hasRow(int row);

  /** Returns the entity's row, or throws an exception that says why it has none. */
  int find(long entity);

  /** Returns the generated pool over these rows. */
  SlotPool<?> pool();

  /** As {@link Locator#indexes()}. */
  FieldIndex.Source indexes();

  /** Returns the world's epoch. */
  Epoch epoch();

  /** Returns this world's one accessor for the component, made on first use. */
  <A> A accessor(Class<A> type, Function<Slots, A> factory);

  /** As {@link Lanes#reindex}. */
  void reindex(int row);
}
