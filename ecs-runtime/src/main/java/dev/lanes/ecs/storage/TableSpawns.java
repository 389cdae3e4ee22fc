package dev.lanes.ecs.storage;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Spawns into one table. */
final class TableSpawns extends StagedSpawns {
  private final TableChanges changes;
  private final EntityIndex index;
  private final CommandQueue queue;
  private final Table table;
  private final int singlesNumber;

  TableSpawns(Storage storage, BitSet components) {
    super(storage, components);
    changes = storage.changes();
    index = storage.index();
    queue = storage.queue();
    // Making a table is a structural change too.
    changes.checkUnlocked();
    table = storage.tables().of(components);
    singlesNumber = singles.numberIn(queue);
  }

  @Override
  protected void reserveEntities(int count) {
    table.checkRoom(count);
    index.reserve(count);
    queue.reserve(CommandQueue.SPAWN_ENTRIES);
  }

  @Override
  protected void issue(SpawnRows batch, long @Nullable [] handles) {
    index.issue(table.id(), batch.slots(), batch.count(), handles);
    queue.spawn(batch.numberIn(queue), batch.count(), table);
  }

  /**
   * All that is rare is in one call, and nothing here loops. Otherwise a spawner would compile too
   * large for HotSpot to inline, and the records passed to it would really be allocated.
   */
  @Override
  public long commit() {
    if (changes.isLocked()
        || !singles.hasRoom(2)
        || !table.hasRoom(1)
        || !index.hasRoom()
        || !queue.hasRoomForSpawns()) {
      prepare();
    }
    long entity = index.issue(table.id());
    singles.add(Handles.index(entity));
    queue.spawn(singlesNumber, 1, table);
    return entity;
  }

  private void prepare() {
    changes.checkUnlocked();
    reserveEntities(1);
    singles.reserve(2);
  }
}
