package dev.lanes.ecs.slots;

import dev.lanes.ecs.storage.SpawnBatch;
import dev.lanes.ecs.storage.StagedSpawns;
import dev.lanes.ecs.storage.Store;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Spawns entities with one set of components into a fixed world. */
final class SlotSpawns extends StagedSpawns {
  private final FixedCore core;
  private final BitSet ids;

  SlotSpawns(FixedCore core, BitSet ids) {
    super(core, ids);
    this.core = core;
    this.ids = ids;
  }

  @Override
  public void open() {
    reserveOne();
  }

  @Override
  public long commit() {
    return core.changes().spawnDrafted(ids);
  }

  @Override
  protected void reserveEntities(int count) {
    core.index().checkRoom(count);
  }

  @Override
  protected void issue(SpawnBatch batch, long @Nullable [] handles) {
    for (int i = 0; i < stagings.length; i++) {
      Store<?, ?> store = core.components().of(batch.lanes()[i].binding());
      for (int row = 0; row < batch.count(); row++) {
        store.checkFits(batch.lanes()[i], row, 0);
      }
      stagings[i].reserve(batch.count());
    }
    for (int i = 0; i < stagings.length; i++) {
      stagings[i].commitAll(batch.lanes()[i], batch.count());
    }
    for (int row = 0; row < batch.count(); row++) {
      long entity = core.changes().issue(ids);
      if (handles != null) {
        handles[row] = entity;
      }
    }
    batch.recycle();
  }
}
