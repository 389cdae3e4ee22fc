package dev.lanes.ecs.tables;

import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.SpawnRows;
import dev.lanes.ecs.storage.StagedSpawns;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Spawns entities that have a sparse component, which a table cannot take along with its rows. */
final class SparseSpawns extends StagedSpawns {
  private final TableCore core;
  private final int[] rows;

  SparseSpawns(TableCore core, BitSet components) {
    super(core, components);
    this.core = core;
    rows = new int[components.cardinality()];
  }

  @Override
  public long commit() {
    core.changes().checkUnlocked();
    return spawn(singles, 0);
  }

  @Override
  protected void reserveEntities(int count) {
    core.index().reserve(count);
    for (LaneSet<?> lanes : singles.lanes()) {
      core.parts().of(lanes.binding()).staging().reserve(count);
    }
  }

  @Override
  protected void issue(SpawnRows batch, long @Nullable [] handles) {
    for (int row = 0; row < batch.count(); row++) {
      long entity = spawn(batch, row);
      if (handles != null) {
        handles[row] = entity;
      }
    }
    batch.clear();
  }

  private long spawn(SpawnRows from, int row) {
    Arrays.fill(rows, row);
    return core.changes().spawnCopy(from.lanes(), rows, rows.length);
  }
}
