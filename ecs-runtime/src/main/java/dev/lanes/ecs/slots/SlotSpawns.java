package dev.lanes.ecs.slots;

import dev.lanes.ecs.storage.StagedSpawns;
import java.util.BitSet;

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
    reserve(1);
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
  protected void checkDrafts(int count) {
    core.changes().checkDrafts(ids, count);
  }

  @Override
  protected long issue() {
    return core.changes().issue(ids);
  }
}
