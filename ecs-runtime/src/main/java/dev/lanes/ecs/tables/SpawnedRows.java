package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.storage.SpawnRows;
import java.util.Arrays;
import java.util.List;

/** Finds the row in which a spawner left a new entity's values. It indexes only when asked. */
final class SpawnedRows {
  private final TableQueue queue;
  private final List<SpawnRows> registered;

  /** The number of the rows, then the row. Right only for a slot whose spawn is queued. */
  private long[] placeOfSlot = {};

  private int scanned;

  SpawnedRows(TableQueue queue, List<SpawnRows> registered) {
    this.queue = queue;
    this.registered = registered;
  }

  SpawnRows rowsOf(int slot) {
    catchUp();
    return registered.get((int) (placeOfSlot[slot] >>> 32));
  }

  /** Call {@link #rowsOf} first. */
  int rowOf(int slot) {
    return (int) placeOfSlot[slot];
  }

  void forgetQueue() {
    scanned = 0;
  }

  void trim() {
    placeOfSlot = new long[0];
  }

  long bytes() {
    return (long) Long.BYTES * placeOfSlot.length;
  }

  private void catchUp() {
    // More spawns may have joined the last entry. No second half of an entry looks like a spawn.
    for (int at = Math.max(0, scanned - TableQueue.SPAWN_ENTRIES); at < queue.size(); at++) {
      if (TableQueue.code(queue.entry(at)) == TableQueue.SPAWNS) {
        index(TableQueue.slot(queue.entry(at + 1)));
      }
    }
    scanned = queue.size();
  }

  private void index(int number) {
    SpawnRows rows = registered.get(number);
    for (int row = rows.coverNewRows(); row < rows.count(); row++) {
      int slot = rows.slots()[row];
      if (slot >= placeOfSlot.length) {
        placeOfSlot =
            Arrays.copyOf(
                placeOfSlot, Capacity.grown(placeOfSlot.length, slot + 1L, Handles.MAX_SLOTS));
      }
      placeOfSlot[slot] = (long) number << 32 | row;
    }
  }
}
