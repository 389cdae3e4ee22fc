package dev.lanes.ecs.spi;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.SlotKeys;
import org.jspecify.annotations.Nullable;

/**
 * The shortest way from a handle to a dense component's pool and row. It holds the world's keys
 * itself, and a generated subclass holds the pools under their own type. So a lookup checks no
 * class, and a method with many stays small enough for HotSpot to inline.
 *
 * @param <P> the generated pool
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public abstract class Finder<P> {
  private final Locator<P> locator;
  private long[] keys = {};
  private long[] far = {};

  /** Finds nothing until it is given to {@link Locator#attach}. */
  protected Finder(Locator<P> locator) {
    this.locator = locator;
  }

  /** Keeps the array to pass to {@link #pool}. */
  protected abstract void setPools(@Nullable P[] pools);

  /** Hears that a world has replaced its keys or its pools. For the runtime alone. */
  public final void follow(long[] keyOfSlot, long[] farPlaces) {
    keys = keyOfSlot;
    far = farPlaces;
    setPools(locator.pools());
  }

  /** Returns the entity's pool, or throws an exception that says why it has none. */
  public final P pool(@Nullable P[] pools, long entity) {
    // Not shared with has or isAlive, whose misses would leave their branches in compiled code.
    int slot = Handles.index(entity);
    long[] known = keys;
    if (slot >= 0 && slot < known.length && SlotKeys.isOf(known[slot], entity)) {
      int table = SlotKeys.nearTable(known[slot]);
      if (table < 0 || table >= pools.length) {
        table = SlotKeys.table(known[slot], far, slot);
      }
      if (table >= 0 && table < pools.length) {
        P pool = pools[table];
        if (pool != null) {
          return pool;
        }
      }
    }
    // It has none, and this says why.
    return locator.pool(pools, entity);
  }

  /** Returns the row of an entity whose {@link #pool} has just been found. */
  public final int row(@Nullable P[] pools, long entity) {
    int slot = Handles.index(entity);
    long key = keys[slot];
    // The very test that found the pool, so HotSpot makes it once.
    int table = SlotKeys.nearTable(key);
    return table >= 0 && table < pools.length
        ? SlotKeys.nearRow(key)
        : SlotKeys.row(key, far, slot);
  }
}
