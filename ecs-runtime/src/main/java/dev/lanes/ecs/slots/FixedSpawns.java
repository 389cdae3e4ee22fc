package dev.lanes.ecs.slots;

import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.SpawnRows;
import dev.lanes.ecs.storage.StagedSpawns;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Spawns entities with one set of components into a fixed world. */
final class FixedSpawns extends StagedSpawns {
  private final FixedCore core;
  private final BitSet ids;

  FixedSpawns(FixedCore core, BitSet ids) {
    super(core, ids);
    this.core = core;
    this.ids = ids;
  }

  @Override
  public long commit() {
    core.changes().checkUnlocked();
    reserveEntities(1);
    stage(singles, 1);
    return core.changes().issue(ids);
  }

  @Override
  protected void reserveEntities(int count) {
    core.index().checkRoom(count);
  }

  @Override
  protected void issue(SpawnRows batch, long @Nullable [] handles) {
    stage(batch, batch.count());
    for (int row = 0; row < batch.count(); row++) {
      long entity = core.changes().issue(ids);
      if (handles != null) {
        handles[row] = entity;
      }
    }
    batch.clear();
  }

  /** Commits the first rows, or refuses them and commits none. */
  private void stage(SpawnRows rows, int count) {
    for (LaneSet<?> lanes : rows.lanes()) {
      Part<?, ?> part = core.parts().of(lanes.binding());
      for (int row = 0; row < count; row++) {
        part.checkFits(lanes, row, 0);
      }
      part.staging().reserve(count);
    }
    for (LaneSet<?> lanes : rows.lanes()) {
      core.parts().of(lanes.binding()).staging().commitAll(lanes, count);
    }
  }
}
