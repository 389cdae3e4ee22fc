package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Draft;
import dev.lanes.ecs.spi.Spawns;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Spawns entities that have one set of components, one by one or as a batch. */
public abstract class StagedSpawns implements Spawns {
  /** Where single spawns are written. It always has a spare row. */
  protected final SpawnRows singles;

  private final Core core;
  private final Deque<SpawnRows> idle = new ArrayDeque<>();
  private final LaneSet<?>[] defaults;
  private @Nullable SpawnRows filling;

  protected StagedSpawns(Core core, BitSet components) {
    this.core = core;
    defaults =
        components.stream()
            .mapToObj(id -> core.parts().all().get(id).staging().defaults())
            .toArray(LaneSet<?>[]::new);
    singles = new SpawnRows(defaults, null);
  }

  /** Makes sure that this many entities can be issued. */
  protected abstract void reserveEntities(int count);

  /** Queues a batch and writes its handles if asked, or refuses all of it. */
  protected abstract void issue(SpawnRows batch, long @Nullable [] handles);

  @Override
  public final <P> Draft<P> draft(ComponentBinding<?, P> component) {
    return singles.lanesOf(component);
  }

  @Override
  public final int row() {
    return singles.count();
  }

  @Override
  public final void openBatch(int count, long @Nullable [] handles) {
    if (count < 0 || (handles != null && handles.length < count)) {
      throw new EcsException(
          "Cannot spawn a batch of "
              + count
              + ". Pass a count from 0, and room for as many handles.");
    }
    core.changes().checkUnlocked();
    reserveEntities(count);
    SpawnRows batch = idle.isEmpty() ? new SpawnRows(defaults, idle) : idle.pop();
    batch.fill(defaults, count);
    filling = batch;
    core.changes().setFillingBatch(true);
    core.beginIteration();
  }

  @Override
  public final <P> P batchPool(ComponentBinding<?, P> component) {
    return Objects.requireNonNull(filling).lanesOf(component).pool();
  }

  @Override
  public final void closeBatch(long @Nullable [] handles, boolean filled) {
    SpawnRows batch = Objects.requireNonNull(filling);
    filling = null;
    core.endIteration();
    core.changes().setFillingBatch(false);
    if (filled && batch.count() > 0) {
      issue(batch, handles);
    } else {
      batch.clear();
    }
  }

  /** Returns the lanes of its components, in the order of their ids. */
  public final LaneSet<?>[] drafts() {
    return singles.lanes();
  }
}
