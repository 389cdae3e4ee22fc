package dev.lanes.ecs.tables;

import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.storage.Core;

/**
 * A singleton's one row.
 *
 * @param <T> its record
 * @param <P> its generated pool
 */
final class SingletonPart<T extends Record, P> extends TablePart<T, P> {
  private final LaneSet<P> lanes;

  SingletonPart(int id, ComponentBinding<T, P> binding, Core core) {
    super(id, binding, core);
    lanes = LaneSet.defaults(binding);
  }

  @Override
  public boolean holds(long owner, long target) {
    return owner == NOBODY;
  }

  @Override
  public LaneSet<?> lanesOf(long owner) {
    return lanes;
  }

  @Override
  public int rowOf(long owner, long target) {
    return 0;
  }

  @Override
  public P ownPool() {
    return lanes.pool();
  }

  @Override
  public long bytes() {
    return lanes.bytes();
  }

  @Override
  Copy newCopy() {
    return new RowCopy(id(), lanes.blank(1));
  }

  @Override
  Runnable prepareReset() {
    LaneSet<P> defaults = staging().defaults();
    return () -> lanes.copyRow(defaults, 0, 0);
  }

  @Override
  void trim() {
    // It has no spare row.
  }

  private record RowCopy(int id, LaneSet<?> row) implements Copy {
    @Override
    public void capture(TableCore core) {
      row.copyRow(core.parts().all().get(id).lanesOf(NOBODY), 0, 0);
    }

    @Override
    public void restore(TableCore core, boolean isSameWorld) {
      core.parts().all().get(id).lanesOf(NOBODY).copyRow(row, 0, 0);
    }

    @Override
    public long bytes() {
      return row.bytes();
    }
  }
}
