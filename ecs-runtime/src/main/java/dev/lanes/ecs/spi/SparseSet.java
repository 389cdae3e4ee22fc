package dev.lanes.ecs.spi;

import dev.lanes.ecs.Archetype;

/**
 * The values of a sparse component, for a generated loop.
 *
 * @param <P> the generated pool
 */
public interface SparseSet<P> {
  /** Returns the pool of all its values. */
  P ownPool();

  /** Returns the row in that pool of the entity in an archetype's row, or -1 if it lacks one. */
  int rowOf(Archetype archetype, int row);
}
