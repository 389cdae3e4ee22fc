package dev.lanes.ecs.spi;

import java.util.function.Function;

/**
 * Finds the pool and row of an entity's component, for a generated accessor. A <i>place</i> is a
 * {@code long} whose low 32 bits are the row.
 *
 * @param <P> the generated pool
 */
public interface Locator<P> {
  /** Returns whether the entity has the component. */
  boolean has(long entity);

  /** Returns the entity's place, or throws an exception that says why it has none. */
  long find(long entity);

  /** Returns the pool of a place. */
  P pool(long place);

  /** Returns the pool of a singleton, whose row is 0, or that of a relation's payloads. */
  P ownPool();

  /** Returns whether a relation has this edge. */
  boolean hasEdge(long source, long target);

  /** Returns the row of an edge's payload, or throws an exception that says there is none. */
  int edge(long source, long target);

  /** Returns this world's one accessor for the component, made on first use. */
  <A> A accessor(Class<A> type, Function<Locator<P>, A> factory);
}
