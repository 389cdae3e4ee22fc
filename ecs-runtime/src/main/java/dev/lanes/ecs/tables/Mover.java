package dev.lanes.ecs.tables;

import dev.lanes.ecs.storage.Part;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Applies queued moves. Those that follow each other between the same two tables are a <i>run</i>,
 * which is copied lane by lane, so that a lane's type is tested once for all its rows. The rows end
 * up just where moving them one by one would put them.
 */
final class Mover {
  /** The longest run, whose rows stay in the cache from one lane to the next. */
  private static final int RUN = 256;

  private final TableIndex index;
  private final Tables tables;
  private final int[] slots = new int[RUN];
  private final int[] rows = new int[RUN];

  Mover(TableIndex index, Tables tables) {
    this.index = index;
    this.tables = tables;
  }

  /** Applies the run that starts at an entry of the queue, and returns its length. */
  int applyRun(long[] entries, int first, int size) {
    int target = TableQueue.code(entries[first]);
    int source = index.tableOfSlot(TableQueue.slot(entries[first]));
    int count = 0;
    for (int limit = Math.min(RUN, size - first); count < limit; count++) {
      int slot = TableQueue.slot(entries[first + count]);
      if (TableQueue.code(entries[first + count]) != target || index.tableOfSlot(slot) != source) {
        break;
      }
      slots[count] = slot;
    }
    if (count == 1) {
      applyOne(slots[0], target);
    } else {
      apply(source < 0 ? null : tables.get(source), target, count);
    }
    return count;
  }

  /** Moves an entity to a table, or despawns it for {@link TableIndex#NONE}. */
  void applyOne(int slot, int target) {
    int source = index.tableOfSlot(slot);
    Table from = source < 0 ? null : tables.get(source);
    int fromRow = index.rowOfSlot(slot);
    if (target == TableIndex.NONE) {
      index.free(slot);
    } else {
      index.setPlace(slot, target, tables.get(target).append(slot, from, fromRow));
    }
    if (from != null) {
      from.removeRow(fromRow);
    }
  }

  private void apply(@Nullable Table from, int target, int count) {
    if (target == TableIndex.NONE) {
      leave(Objects.requireNonNull(from), count, null);
      index.free(slots, count);
      return;
    }
    Table to = tables.get(target);
    to.makeRoom(count);
    for (int c = 0; c < to.parts().size(); c++) {
      Part<?, ?> part = to.parts().get(c);
      if (from == null || !from.has(part)) {
        part.staging().takeInto(to.lanes(part), to.size(), count);
      }
    }
    if (from != null) {
      leave(from, count, to);
    }
    to.appendSlots(slots, 0, count);
  }

  private void leave(Table table, int count, @Nullable Table to) {
    index.displace(slots, count, table.id(), table.slots(), table.size(), rows);
    table.removeRows(rows, count, to);
  }
}
