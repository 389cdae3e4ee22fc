package dev.lanes.ecs.tables;

import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Staging;
import java.util.Arrays;
import java.util.List;

/**
 * Applies queued adds and removals of sparse components. They come in no order, so it sorts those
 * that follow each other by component and kind first: a processor cannot predict a branch on
 * either.
 */
final class Toggler {
  private static final int RUN = 256;
  private static final long[] NO_WORDS = {};

  private final TableIndex index;
  private final Tables tables;
  private final List<SparsePart<?, ?>> parts;

  /** By the number of the component: twice each slot, plus 1 for an add. */
  private final int[][] noted;

  private final int[] counts;
  private final int[] waiting;
  private int waitingCount;

  private final int[] gains;
  private final int[] losses;
  private final int[] fromRows;
  private final int[] toRows;

  Toggler(TableCore core) {
    index = core.index();
    tables = core.tables();
    parts = core.parts().sparse();
    noted = new int[parts.size()][0];
    counts = new int[parts.size()];
    waiting = new int[parts.size()];
    int room = parts.isEmpty() ? 0 : RUN;
    gains = new int[room];
    losses = new int[room];
    fromRows = new int[room];
    toRows = new int[room];
  }

  /** Takes the next add or removal, of which nothing is sure to show until {@link #flush}. */
  void note(int number, int slot, int isAdd) {
    int count = counts[number];
    if (count == 0) {
      waiting[waitingCount++] = number;
    }
    if (count == noted[number].length) {
      count = makeRoom(number);
    }
    noted[number][count] = slot << 1 | isAdd;
    counts[number] = count + 1;
  }

  void flush() {
    while (waitingCount > 0) {
      int number = waiting[--waitingCount];
      apply(number);
      counts[number] = 0;
    }
  }

  private int makeRoom(int number) {
    int count = counts[number];
    if (count < RUN) {
      noted[number] = Arrays.copyOf(noted[number], Math.max(2 * count, 1));
      return count;
    }
    apply(number);
    return 0;
  }

  private void apply(int number) {
    SparsePart<?, ?> part = parts.get(number);
    int[] toggles = noted[number];
    int count = counts[number];
    int gained = 0;
    for (int i = 0; i < count; i++) {
      int slot = toggles[i] >> 1;
      gains[gained] = slot;
      losses[i - gained] = slot;
      gained += toggles[i] & 1;
    }
    flipBits(part, toggles, count);
    if (part.hasValues()) {
      boolean hasRepeats = gain(part, gained);
      lose(part, count - gained, hasRepeats);
    }
    if (gained > 0) {
      part.staging().drop(gained);
    }
  }

  private void flipBits(SparsePart<?, ?> part, int[] toggles, int count) {
    int lastTable = TableIndex.NONE;
    long[] words = NO_WORDS;
    for (int i = 0; i < count; i++) {
      int slot = toggles[i] >> 1;
      int table = index.tableOfSlot(slot);
      if (table != lastTable) {
        lastTable = table;
        words = tables.get(table).members().words(part.number(), tables.get(table).size());
      }
      int row = index.rowOfSlot(slot);
      words[row >>> 6] ^= 1L << row;
      part.flip(slot);
    }
  }

  /** Returns whether any entity had a row already, since it lost the component in this run. */
  private boolean gain(SparsePart<?, ?> part, int count) {
    PackedRows<?> rows = part.rows();
    Staging<?, ?> staging = part.staging();
    int before = rows.size();
    for (int i = 0; i < count; i++) {
      int row = rows.row(gains[i]);
      toRows[i] = row < 0 ? rows.add(gains[i]) : row;
      fromRows[i] = staging.oldest() + i;
    }
    LaneSet<?> lanes = rows.lanes();
    lanes.copyRows(staging.lanes(), fromRows, toRows, count);
    for (int i = 0; i < count; i++) {
      lanes.markChanged(toRows[i]);
      part.reindexSlot(gains[i]);
    }
    return rows.size() < before + count;
  }

  private void lose(SparsePart<?, ?> part, int count, boolean hasRepeats) {
    PackedRows<?> rows = part.rows();
    int removed = 0;
    for (int i = 0; i < count; i++) {
      int slot = losses[i];
      if (!hasRepeats || (rows.row(slot) >= 0 && !isMember(part, slot))) {
        toRows[removed] = rows.unlink(slot);
        fromRows[removed++] = rows.size();
      }
    }
    rows.lanes().copyRows(rows.lanes(), fromRows, toRows, removed);
    rows.lanes().release(rows.size(), rows.size() + removed);
  }

  private boolean isMember(SparsePart<?, ?> part, int slot) {
    return tables.get(index.tableOfSlot(slot)).members().has(part.number(), index.rowOfSlot(slot));
  }
}
