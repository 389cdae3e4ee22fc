package dev.lanes.ecs.storage;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Rows that a spawner has written, all of one archetype, which wait for {@code update()} first in,
 * first out.
 */
public final class SpawnRows {
  private static final int KEPT_CAPACITY =
      Capacity.grown(0, Staging.KEPT_ROWS + 1, Integer.MAX_VALUE);

  private final LaneSet<?>[] lanes;
  private final int maxRows;

  /**
   * Where a batch goes once it has been used. The rows of single spawns stay with their spawner.
   */
  private final @Nullable Deque<SpawnRows> idle;

  private int[] slots = {};
  private int count;
  private int taken;
  private int number = -1;
  private int indexed;

  SpawnRows(LaneSet<?>[] defaults, @Nullable Deque<SpawnRows> idle) {
    this.idle = idle;
    lanes = Arrays.stream(defaults).map(row -> row.blank(0)).toArray(LaneSet<?>[]::new);
    maxRows = Arrays.stream(lanes).mapToInt(LaneSet::maxRows).reduce(Handles.MAX_SLOTS, Math::min);
    dropArrays();
  }

  /** Returns how many rows have been written, which is the row of the next. */
  public int count() {
    return count;
  }

  /** Returns the lanes of each component, in id order. The array is shared: don't write. */
  public LaneSet<?>[] lanes() {
    return lanes;
  }

  /** Counts the row that has just been written. */
  public void add(int slot) {
    slots[count++] = slot;
  }

  /** Forgets its rows and lets go of their objects. It keeps its arrays unless they are large. */
  public void clear() {
    if (slots.length > KEPT_CAPACITY) {
      dropArrays();
    }
    for (LaneSet<?> component : lanes) {
      component.release(0, Math.min(count, slots.length));
    }
    count = 0;
    taken = 0;
    indexed = 0;
    if (idle != null) {
      idle.push(this);
    }
  }

  /** Returns the number by which a queue knows it, asking for one the first time. */
  public int numberIn(ToIntFunction<SpawnRows> register) {
    if (number < 0) {
      number = register.applyAsInt(this);
    }
    return number;
  }

  public boolean hasRoom(int more) {
    return more <= slots.length - count;
  }

  /** Makes room for more rows, keeping the spare one, and returns whether its arrays are new. */
  public boolean reserve(int more) {
    if (hasRoom(more)) {
      return false;
    }
    int capacity = Capacity.grown(slots.length, (long) count + more, maxRows);
    int[] longer = Arrays.copyOf(slots, capacity);
    LaneSet.resize(lanes, capacity, Math.min(count + 1, slots.length));
    slots = longer;
    return true;
  }

  /** Gives an empty batch this many rows of defaults. */
  void fill(LaneSet<?>[] defaults, int rows) {
    boolean isNew = reserve(rows);
    for (int i = 0; i < lanes.length; i++) {
      lanes[i].fillRows(defaults[i], rows, isNew);
    }
    count = rows;
  }

  /** Returns the slot of each row. The array is its own. */
  public int[] slots() {
    return slots;
  }

  /** Returns the first row that no table has taken. */
  public int oldest() {
    return taken;
  }

  public void drop(int rows) {
    taken += rows;
    if (taken == count) {
      clear();
    }
  }

  public long bytes() {
    return Arrays.stream(lanes).mapToLong(LaneSet::bytes).sum()
        + (long) Integer.BYTES * slots.length;
  }

  /** Lets go of its arrays, which a table may have taken over. */
  public void dropArrays() {
    int spare = idle == null ? 1 : 0;
    LaneSet.resize(lanes, spare, 0);
    slots = new int[spare];
  }

  /** Returns the first waiting row that no earlier call has covered, and covers the rest. */
  public int coverNewRows() {
    int first = Math.max(indexed, taken);
    indexed = count;
    return first;
  }

  /** Returns the lanes of one of its components. */
  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // lanes have their own binding's pool
  public <P> LaneSet<P> lanesOf(ComponentBinding<?, P> component) {
    for (LaneSet<?> each : lanes) {
      if (each.binding() == component) {
        return (LaneSet<P>) each;
      }
    }
    throw new IllegalArgumentException(component + " is not in this bundle.");
  }
}
