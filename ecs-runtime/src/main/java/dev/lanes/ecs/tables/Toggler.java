package dev.lanes.ecs.tables;

import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Staging;
import java.util.Arrays;

/**
 * Applies queued adds and removals of sparse components. They come in no order, so it sorts those
 * that follow each other by component and kind first: a processor cannot predict a branch on
 * either.
 */
final class Toggler {
  private static final int RUN = 1024;
  private static final int[] EMPTY = {};

  private final TableIndex index;
  private final Tables tables;
  private final TableQueue queue;
  private final TableParts parts;

  /** The slots of the run, by {@link TableQueue#change}. Null unless the part is sparse. */
  private final int[][] slots;

  private final int[] counts;

  /** The changes that have slots. */
  private final int[] waiting;

  private int[] holes = EMPTY;
  private int[] fromRows = EMPTY;
  private int[] toRows = EMPTY;

  Toggler(TableCore core) {
    index = core.index();
    tables = core.tables();
    queue = core.queue();
    parts = core.parts();
    slots = new int[parts.sparse().isEmpty() ? 0 : 2 * parts.all().size()][];
    counts = new int[slots.length];
    waiting = new int[2 * parts.sparse().size()];
    for (SparsePart<?, ?> part : parts.sparse()) {
      slots[TableQueue.change(part.id(), true)] = EMPTY;
      slots[TableQueue.change(part.id(), false)] = EMPTY;
    }
  }

  /** Applies at least one such entry from the start of a range, and returns how many. */
  int applyRun(int first, int limit) {
    int kinds = 0;
    int at = first;
    for (int end = first + Math.min(limit - first, RUN); at < end; at++) {
      long entry = queue.entry(at);
      int change = TableQueue.change(TableQueue.code(entry));
      if (change < 0 || change >= slots.length || slots[change] == null) {
        break;
      }
      int count = counts[change];
      if (count == 0) {
        waiting[kinds++] = change;
      }
      if (count == slots[change].length) {
        grow(change);
      }
      slots[change][count] = TableQueue.slot(entry);
      counts[change] = count + 1;
    }
    for (int i = 0; i < kinds; i++) {
      if (counts[waiting[i]] > 0) {
        apply((SparsePart<?, ?>) parts.all().get(waiting[i] >> 1));
      }
    }
    return at - first;
  }

  private void grow(int change) {
    int length = Math.max(2 * slots[change].length, 1);
    slots[change] = Arrays.copyOf(slots[change], length);
    if (length > holes.length) {
      holes = new int[length];
      fromRows = new int[length];
      toRows = new int[length];
    }
  }

  private void apply(SparsePart<?, ?> part) {
    int gain = TableQueue.change(part.id(), true);
    int loss = TableQueue.change(part.id(), false);
    flipBits(part, slots[gain], counts[gain]);
    flipBits(part, slots[loss], counts[loss]);
    if (part.hasValues()) {
      moveValues(part, slots[gain], counts[gain], slots[loss], counts[loss]);
    }
    if (counts[gain] > 0) {
      part.staging().drop(counts[gain]);
    }
    counts[gain] = 0;
    counts[loss] = 0;
  }

  private void flipBits(SparsePart<?, ?> part, int[] toggled, int count) {
    for (int i = 0; i < count; i++) {
      int slot = toggled[i];
      Table table = tables.get(index.tableOfSlot(slot));
      table.members().flip(part.number(), index.rowOfSlot(slot), table.size());
      part.flipBack(slot);
    }
  }

  /** The gains take the rows of the losses first, so few others have to move. */
  private void moveValues(SparsePart<?, ?> part, int[] gains, int gained, int[] losses, int lost) {
    PackedRows<?> rows = part.rows();
    int holeCount = rows.vacate(losses, lost, holes, 0);
    // A loss without a row came after a gain in this run.
    boolean hasRepeats = holeCount < lost;
    holeCount = rows.occupy(gains, gained, holes, holeCount, toRows);
    takeValues(part, gains, gained);
    if (hasRepeats) {
      holeCount = rows.vacate(losses, keepNonMembers(part, losses, lost), holes, holeCount);
    }
    rows.close(holes, holeCount, fromRows, toRows);
  }

  private void takeValues(SparsePart<?, ?> part, int[] gains, int count) {
    Staging<?, ?> staging = part.staging();
    LaneSet<?> lanes = part.rows().lanes();
    for (int i = 0; i < count; i++) {
      fromRows[i] = staging.oldest() + i;
    }
    lanes.copyRows(staging.lanes(), fromRows, toRows, count);
    for (int i = 0; i < count; i++) {
      lanes.markChanged(toRows[i]);
      part.reindexSlot(gains[i]);
    }
  }

  private int keepNonMembers(SparsePart<?, ?> part, int[] toggled, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int slot = toggled[i];
      Table table = tables.get(index.tableOfSlot(slot));
      if (!table.members().has(part.number(), index.rowOfSlot(slot))) {
        toggled[kept++] = slot;
      }
    }
    return kept;
  }
}
