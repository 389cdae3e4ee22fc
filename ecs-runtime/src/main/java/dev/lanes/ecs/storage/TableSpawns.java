package dev.lanes.ecs.storage;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Spawns into one table. */
final class TableSpawns extends StagedSpawns {
  private final TableChanges changes;
  private final EntityIndex index;
  private final CommandQueue queue;
  private final Table table;

  TableSpawns(Storage storage, BitSet components) {
    super(storage, components);
    changes = storage.changes();
    index = storage.index();
    queue = storage.queue();
    // Making a table is a structural change too.
    changes.checkUnlocked();
    table = storage.tables().of(components);
  }

  @Override
  protected void reserveEntities(int count) {
    table.checkRoom(count);
    index.reserve(count);
    queue.reserveSpawns();
  }


  /**
   * Growth is kept in one rare call, and nothing here loops. Otherwise a spawner would compile too
   * large for HotSpot to inline, and the records passed to it would really be allocated.
   */
  @Override
  public int open() {
    if (changes.isLocked() || !singles.hasRoom() || !table.hasRoom(1) || !index.hasRoom() || !queue.hasRoom()) {
      reserveOne();
    }
    return singles.count();
  }

  @Override
  public long commit() {
    long entity = index.issue(table.id());
    singles.add(Handles.index(entity));
    queue.spawn(singles, 1, table);
    return entity;
  }

  @Override
  protected void issue(SpawnRows batch, long @Nullable [] handles) {
    index.issue(table.id(), batch.slots(), batch.count(), handles);
    queue.spawn(batch, batch.count(), table);
  }
}
