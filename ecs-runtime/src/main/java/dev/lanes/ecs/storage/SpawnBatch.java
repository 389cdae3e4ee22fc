package dev.lanes.ecs.storage;

import java.util.Arrays;
import java.util.Deque;

/**
 * The rows of one {@code spawnBatch}, which its caller fills and which then wait for {@code
 * update()}.
 */
public final class SpawnBatch {
  private final LaneSet<?>[] defaults;
  private final LaneSet<?>[] lanes;
  private final Deque<SpawnBatch> idle;
  private int[] slots = {};
  private int count;

  /** {@code idle} is where it goes once it has been used. */
  SpawnBatch(LaneSet<?>[] defaults, Deque<SpawnBatch> idle) {
    this.defaults = defaults;
    this.idle = idle;
    lanes = Arrays.stream(defaults).map(row -> row.blank(0)).toArray(LaneSet<?>[]::new);
  }

  public int count() {
    return count;
  }

  /** Returns the lanes of each component, in id order. The array is shared: don't write. */
  public LaneSet<?>[] lanes() {
    return lanes;
  }

  /** Lets go of its objects, and keeps its arrays for the next batch unless they are large. */
  public void recycle() {
    if (slots.length <= Staging.KEPT_ROWS) {
      for (LaneSet<?> component : lanes) {
        component.release(0, count);
      }
      idle.push(this);
    }
  }

  /** Makes this many rows of defaults. */
  void open(int rows) {
    boolean isNew = rows > slots.length;
    if (isNew) {
      int maxRows =
          Arrays.stream(lanes).mapToInt(LaneSet::maxRows).reduce(EntityIndex.MAX_SLOTS, Math::min);
      int capacity = Capacity.grown(0, rows, maxRows);
      int[] more = new int[capacity];
      LaneSet.resize(lanes, capacity, 0);
      slots = more;
    }
    count = rows;
    for (int i = 0; i < lanes.length; i++) {
      lanes[i].fillRows(defaults[i], rows, isNew);
    }
  }

  /** Returns the slot of each row, for the index to write. */
  int[] slots() {
    return slots;
  }
}
