package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.storage.SpawnRows;
import dev.lanes.ecs.storage.StagedSpawns;
import java.util.BitSet;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Spawns into one table. */
final class TableSpawns extends StagedSpawns {
  private final TableChanges changes;
  private final TableIndex index;
  private final TableQueue queue;
  private final Table table;
  private final ToIntFunction<SpawnRows> register;
  private final int singlesNumber;

  TableSpawns(TableCore core, BitSet components) {
    super(core, components);
    changes = core.changes();
    index = core.index();
    queue = core.queue();
    // Making a table is a structural change too.
    changes.checkUnlocked();
    table = core.tables().of(components);
    register = queue::register;
    singlesNumber = singles.numberIn(register);
  }

  @Override
  protected void reserveEntities(int count) {
    table.checkRoom(count);
    index.reserve(count);
    queue.reserve(TableQueue.SPAWN_ENTRIES);
  }

  @Override
  protected void issue(SpawnRows batch, long @Nullable [] handles) {
    index.issue(table.id(), batch.slots(), batch.count(), handles);
    queue.spawn(batch.numberIn(register), batch.count(), table);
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
