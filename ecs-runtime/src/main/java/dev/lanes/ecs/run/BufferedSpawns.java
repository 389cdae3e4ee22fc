package dev.lanes.ecs.run;

import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.SpawnRows;
import dev.lanes.ecs.storage.StagedSpawns;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A bundle's spawns through {@code Commands}, which have no handles until they are merged. */
final class BufferedSpawns extends StagedSpawns {
  private final Core core;
  private final CommandBuffer buffer;
  private final int[] rows;

  BufferedSpawns(Core core, BitSet components, CommandBuffer buffer) {
    super(core, components);
    this.core = core;
    this.buffer = buffer;
    rows = new int[components.cardinality()];
  }

  @Override
  public long commit() {
    int row = singles.count();
    for (LaneSet<?> lanes : singles.lanes()) {
      core.parts().of(lanes.binding()).checkFits(lanes, row, 0);
    }
    singles.reserve(2);
    buffer.begin(Calls.Code.SPAWN_BUNDLE).object(this).number(row);
    singles.add(0);
    return 0;
  }

  void merge(int row) {
    Arrays.fill(rows, row);
    core.changes().spawnCopy(singles.lanes(), rows, rows.length);
  }

  void clear() {
    singles.clear();
  }

  @Override
  protected void reserveEntities(int count) {
    throw new IllegalStateException("Commands spawn no batch.");
  }

  @Override
  protected void issue(SpawnRows batch, long @Nullable [] handles) {
    throw new IllegalStateException("Commands spawn no batch.");
  }
}
