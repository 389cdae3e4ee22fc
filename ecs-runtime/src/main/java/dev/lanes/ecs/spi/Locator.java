package dev.lanes.ecs.spi;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pool and row of an entity's component, for a generated accessor.
 *
 * @param <P> the generated pool
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface Locator<P> {
  /** Returns whether the entity has the component. */
  boolean has(long entity);

  /** Returns the pool of each table, null where it lacks the component. Don't keep or write it. */
  @Nullable P[] pools();

  /**
   * Returns the entity's pool, or throws an exception that says why it has none. The caller passes
   * {@link #pools} so that HotSpot checks the array's type once, and not each pool's.
   */
  P pool(@Nullable P[] pools, long entity);

  /** Returns the row of an entity whose {@link #pool} has just been found. */
  int row(long entity);

  /**
   * Writes the rows of the first few entities, which share a {@link #pool}, from the start of
   * {@code rows}. Returns how many those are, which may be none.
   */
  int rowsInOnePool(long[] entities, int from, int to, int[] rows);

  /** Keeps a dense component's finder up to date from now on. */
  void attach(Finder<P> finder);

  /** Returns the pool of a singleton, whose row is 0, or that of a relation's payloads. */
  P ownPool();

  /** Returns whether a relation has this edge. */
  boolean hasEdge(long source, long target);

  /** Returns the row of an edge's payload, or throws an exception that says there is none. */
  int edge(long source, long target);

  /** Returns where an accessor gets the index of a field. */
  FieldIndex.Source indexes();

  /** Returns the world's epoch. */
  Epoch epoch();

  /** Returns this world's one accessor for the component, made on first use. */
  <A> A accessor(Class<A> type, Function<Locator<P>, A> factory);
}
