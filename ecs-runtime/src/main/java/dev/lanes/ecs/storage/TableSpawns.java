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

  /**
   * Growth is kept in one rare call. Were it compiled into a spawner, that would be too large for
   * HotSpot to inline, and the records passed to it would really be allocated.
   */
  @Override
  public void open() {
    changes.checkUnlocked();
    boolean hasRoom = table.hasRoom(1) && index.hasRoom() && queue.hasRoom();
    for (Staging<?, ?> staging : stagings) {
      hasRoom &= staging.openDraftIfRoom();
    }
    if (!hasRoom) {
      reserveOne();
    }
  }

  @Override
  public long commit() {
    for (Staging<?, ?> staging : stagings) {
      staging.commit();
    }
    return changes.issue(table);
  }

  @Override
  protected void reserveEntities(int count) {
    table.checkRoom(count);
    index.reserve(count);
    queue.reserve(1);
  }

  @Override
  protected void issue(SpawnBatch batch, long @Nullable [] handles) {
    index.issue(table.id(), batch.slots(), batch.count(), handles);
    queue.batch(batch, table);
  }
}
