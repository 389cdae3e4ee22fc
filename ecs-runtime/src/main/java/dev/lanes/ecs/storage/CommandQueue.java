package dev.lanes.ecs.storage;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * The calls that wait for {@code update()}. An entry is a slot and a code: the table that the slot
 * goes to, or {@link EntityIndex#NONE} for a despawn. A lower code is of a relation, and the next
 * entry then holds the target. The lowest is a whole batch, with its table in place of a slot.
 */
final class CommandQueue {
  static final int EDGE_ENTRIES = 2;
  static final int BATCH = Integer.MIN_VALUE;

  private static final int FIRST_EDGE_CODE = -2;

  private final EntityIndex index;
  private final Tables tables;
  private final Mover mover;
  private final Deque<SpawnBatch> batches = new ArrayDeque<>();
  private long[] entries = new long[0];
  private int size;

  /** How many entities have been queued in batches since it was last empty. */
  private long batched;

  CommandQueue(EntityIndex index, Tables tables) {
    this.index = index;
    this.tables = tables;
    mover = new Mover(index, tables);
  }

  static int slot(long entry) {
    return (int) entry;
  }

  static int code(long entry) {
    return (int) (entry >> 32);
  }

  static int relation(int code) {
    return (FIRST_EDGE_CODE - code) / 2;
  }

  static boolean isRelate(int code) {
    return code % 2 == 0;
  }

  int size() {
    return size;
  }

  /** Returns its size, counting each entity of a batch. */
  long calls() {
    return size + batched;
  }

  long entry(int position) {
    return entries[position];
  }

  /** Queues a move to a table. Values of the components that it gains must have been staged. */
  void move(int slot, Table target) {
    reserve(1);
    index.setPendingTable(slot, target.id());
    arrive(slot, target);
  }

  /** As {@link #move}, where there is known to be room and the index expects it. */
  void arrive(int slot, Table target) {
    push(target.id(), slot);
    target.expectArrivals(1);
  }

  void despawn(int slot) {
    reserve(1);
    push(EntityIndex.NONE, slot);
    index.doom(slot);
  }

  /** Queues a batch whose slots have been issued, for which there is room. */
  void batch(SpawnBatch batch, Table target) {
    batches.add(batch);
    push(BATCH, target.id());
    target.expectArrivals(batch.count());
    batched += batch.count();
  }

  void edge(boolean isRelate, int relation, int source, long target) {
    reserve(EDGE_ENTRIES);
    push(FIRST_EDGE_CODE - 2 * relation - (isRelate ? 0 : 1), source);
    entries[size++] = target;
  }

  /** Applies a queue that has no edges, and that nothing observes. */
  void run() {
    for (int next = 0; next < size; ) {
      if (code(entries[next]) == BATCH) {
        applyBatch(tables.get(slot(entries[next++])));
      } else {
        next += applyRun(next);
      }
    }
    clear();
  }

  /** Applies the moves from this entry on that are alike, and returns how many. */
  int applyRun(int position) {
    return mover.applyRun(entries, position, size);
  }

  void apply(int slot, int target) {
    mover.applyOne(slot, target);
  }

  /** Gives a table the rows of the oldest batch. */
  void applyBatch(Table table) {
    table.append(batches.remove());
  }

  void clear() {
    if (size > Staging.KEPT_ROWS * 2) {
      entries = new long[0];
    }
    size = 0;
    batched = 0;
    while (!batches.isEmpty()) {
      batches.remove().recycle();
    }
  }

  void reserve(int more) {
    if (more > entries.length - size) {
      entries =
          Arrays.copyOf(
              entries, Capacity.grown(entries.length, (long) size + more, Integer.MAX_VALUE));
    }
  }

  boolean hasRoom() {
    return size < entries.length;
  }

  private void push(int code, int slot) {
    entries[size++] = (long) code << 32 | slot;
  }
}
