package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Draft;
import dev.lanes.ecs.spi.Spawns;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Spawns entities that have one set of components: one by one through staging, or as a batch. */
public abstract class StagedSpawns implements Spawns {
  protected final Staging<?, ?>[] stagings;

  private final Core core;
  private final Deque<SpawnBatch> idle = new ArrayDeque<>();
  private final LaneSet<?>[] defaults;
  private @Nullable SpawnBatch filling;

  protected StagedSpawns(Core core, BitSet components) {
    this.core = core;
    stagings =
        components.stream()
            .mapToObj(id -> core.components().all().get(id).staging())
            .toArray(Staging<?, ?>[]::new);
    defaults = Arrays.stream(stagings).map(Staging::defaults).toArray(LaneSet<?>[]::new);
  }

  /** Makes sure that this many entities can be issued. */
  protected abstract void reserveEntities(int count);

  /** Queues a batch, recycles it in time, and writes its handles if asked; or refuses all of it. */
  protected abstract void issue(SpawnBatch batch, long @Nullable [] handles);

  @Override
  @SuppressWarnings("unchecked") // a store is filed under its own binding's key
  public final <P> Draft<P> draft(ComponentBinding<?, P> component) {
    return (Draft<P>) core.components().of(component).staging();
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
    SpawnBatch batch = idle.isEmpty() ? new SpawnBatch(defaults, idle) : idle.pop();
    batch.open(count);
    filling = batch;
    core.changes().setFillingBatch(true);
    core.beginIteration();
  }

  @Override
  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // lanes have their own binding's pool
  public final <P> P batchPool(ComponentBinding<?, P> component) {
    for (LaneSet<?> lanes : Objects.requireNonNull(filling).lanes()) {
      if (lanes.binding() == component) {
        return (P) lanes.pool();
      }
    }
    throw new IllegalArgumentException(component + " is not in this bundle.");
  }

  @Override
  public final void closeBatch(long @Nullable [] handles, boolean filled) {
    SpawnBatch batch = Objects.requireNonNull(filling);
    filling = null;
    core.endIteration();
    core.changes().setFillingBatch(false);
    if (filled && batch.count() > 0) {
      issue(batch, handles);
    } else {
      batch.recycle();
    }
  }

  /** Makes room for one entity and its draft rows. */
  protected final void reserveOne() {
    core.changes().checkUnlocked();
    reserveEntities(1);
    for (Staging<?, ?> staging : stagings) {
      staging.openDrafts(0, 1);
    }
  }
}
