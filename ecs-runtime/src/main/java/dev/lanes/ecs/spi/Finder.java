package dev.lanes.ecs.spi;

import dev.lanes.ecs.base.Handles;
import org.jspecify.annotations.Nullable;

/**
 * The shortest way from a handle to a dense component's pool and row. It holds the world's arrays
 * itself, and a generated subclass holds the pools under their own type. So a lookup checks no
 * class, and a method with many stays small enough for HotSpot to inline.
 *
 * @param <P> the generated pool
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public abstract class Finder<P> {
  private final Locator<P> locator;
  private long[] keys = {};
  private int[] rows = {};

  /** Finds nothing until it is given to {@link Locator#attach}. */
  protected Finder(Locator<P> locator) {
    this.locator = locator;
  }

  /** Keeps the array to pass to {@link #pool}. */
  protected abstract void setPools(@Nullable P[] pools);

  /** Takes the arrays that a world has replaced. For the runtime alone. */
  public final void follow(long[] keyOfSlot, int[] rowOfSlot) {
    keys = keyOfSlot;
    rows = rowOfSlot;
    setPools(locator.pools());
  }

  /** Returns the entity's pool, or throws an exception that says why it has none. */
  public final P pool(@Nullable P[] pools, long entity) {
    // Not shared with has or isAlive, whose misses would leave their branches in compiled code.
    int slot = Handles.index(entity);
    long[] known = keys;
    if (slot >= 0 && slot < known.length) {
      long key = known[slot];
      if (Handles.generation(key) == Handles.generation(entity)) {
        int table = (int) key;
        if (table >= 0 && table < pools.length) {
          P pool = pools[table];
          if (pool != null) {
            return pool;
          }
        }
      }
    }
    throw locator.unreadable(entity);
  }

  /** Returns the row of an entity whose {@link #pool} has just been found. */
  public final int row(long entity) {
    return rows[Handles.index(entity)];
  }
}
