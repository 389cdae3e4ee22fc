package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot's copy of the entity index. Where most slots are free, it holds just the live ones and
 * the top of the free list, and shares the rest of that list with the world and other snapshots.
 */
final class IndexCopy implements Copy {
  private static final int LEAST_FREE = 16_384;
  private static final int FREE_FOR_EACH_ALIVE = 8;

  /** Null where most slots are free. */
  private @Nullable TableIndex whole;

  /** The handle and then the table and the row, of each live entity. */
  private final LongList living = new LongList();

  /** The free handles that are issued before the settled ones, first to last. */
  private final LongList recent = new LongList();

  private SettledList settled = SettledList.EMPTY;
  private int settledCount;

  @Override
  public void capture(TableCore core) {
    TableIndex index = core.index();
    int free = index.slotCount() - index.aliveCount();
    if (free < LEAST_FREE
        || free / FREE_FOR_EACH_ALIVE < index.aliveCount()
        || index.hasRetired()) {
      whole = whole == null || (whole.hasFar() && !index.hasFar()) ? new TableIndex() : whole;
      whole.copyFrom(index);
      return;
    }
    whole = null;
    settledCount = index.settled().countLeftIn(index);
    if (free - settledCount > 2 * index.aliveCount() + free / 64) {
      index.setSettled(index.settled().extendedIn(index, free));
      settledCount = free;
    }
    settled = index.settled();
    recent.clear();
    for (int slot = index.firstFree();
        recent.size() < free - settledCount;
        slot = index.nextFree(slot)) {
      recent.add(index.handle(slot));
    }
    captureLiving(index, core.tables().awake());
  }

  @Override
  public void reserve(TableCore core, boolean isSameWorld) {
    if (whole == null) {
      core.index().reserveSlots(slotCount());
    } else {
      core.index().reserveFor(whole);
    }
  }

  @Override
  public void restore(TableCore core, boolean isSameWorld) {
    TableIndex index = core.index();
    if (whole != null) {
      index.copyFrom(whole);
      return;
    }
    index.rewindTo(settled, settledCount, slotCount());
    for (int i = recent.size() - 1; i >= 0; i--) {
      index.claimFree(Handles.index(recent.get(i)), Handles.generation(recent.get(i)));
    }
    for (int i = 0; i < living.size(); i += 2) {
      long entity = living.get(i);
      long place = living.get(i + 1);
      index.claimAlive(
          Handles.index(entity), Handles.generation(entity), (int) (place >> 32), (int) place);
    }
  }

  @Override
  public long bytes() {
    return whole != null
        ? whole.bytes(whole.slotCount())
        : (long) Long.BYTES * (living.size() + recent.size());
  }

  private void captureLiving(TableIndex index, List<Table> tables) {
    living.clear();
    for (int i = 0; i < tables.size(); i++) {
      Table table = tables.get(i);
      for (int row = 0; row < table.size(); row++) {
        living.add(index.handle(table.slot(row)));
        living.add((long) table.id() << 32 | row);
      }
    }
  }

  private int slotCount() {
    return living.size() / 2 + recent.size() + settledCount;
  }
}
