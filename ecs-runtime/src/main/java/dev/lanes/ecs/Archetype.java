package dev.lanes.ecs;

import java.util.List;

/**
 * The entities that have one exact set of components, in dense rows. {@code
 * PositionPool.of(archetype)} gives its raw lanes, of which rows 0 to {@code size() - 1} are in
 * use. Rows and lanes are valid until the next {@code update()} or restore. Only Lanes implements
 * it.
 */
public interface Archetype {
  /** Returns the number of rows. */
  int size();

  /** Returns the entity in a row. */
  Entity entity(int row);

  /** Returns the {@link Entity#bits()} of the entity in a row. */
  long entityBits(int row);

  /** Returns whether its entities have this component. */
  boolean has(Class<?> component);

  /**
   * Records that every row of a tracked or indexed component was written, as a write to a raw lane
   * cannot.
   */
  void markChanged(Class<? extends Record> component);

  /** As {@link #markChanged(Class)}, for one row. */
  void markChanged(Class<? extends Record> component, int row);

  /** Returns its components in the order of their saved names. */
  List<Class<? extends Record>> components();
}
