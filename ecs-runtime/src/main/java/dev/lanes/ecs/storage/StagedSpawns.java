package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Draft;
import dev.lanes.ecs.spi.Spawns;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Spawns entities that have one set of components, through their staging rows. */
public abstract class StagedSpawns implements Spawns {
  protected final Staging<?, ?>[] stagings;

  private final Core core;

  protected StagedSpawns(Core core, BitSet components) {
    this.core = core;
    stagings =
        components.stream()
            .mapToObj(id -> core.components().all().get(id).staging())
            .toArray(Staging<?, ?>[]::new);
  }

  /** Makes sure that this many entities can be issued. */
  protected abstract void reserveEntities(int count);

  /** Refuses the draft rows if the world could not hold their values. */
  protected abstract void checkDrafts(int count);

  /** Queues an entity whose values have been committed. */
  protected abstract long issue();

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
    reserve(count);
    for (Staging<?, ?> staging : stagings) {
      staging.openBatch(count);
    }
    core.changes().setFillingBatch(true);
    core.beginIteration();
  }

  @Override
  public final void closeBatch(int count, long @Nullable [] handles, boolean filled) {
    core.endIteration();
    core.changes().setFillingBatch(false);
    for (Staging<?, ?> staging : stagings) {
      staging.closeBatch(count, filled);
    }
    if (filled) {
      checkDrafts(count);
      for (Staging<?, ?> staging : stagings) {
        staging.commit(count);
      }
      for (int i = 0; i < count; i++) {
        long entity = issue();
        if (handles != null) {
          handles[i] = entity;
        }
      }
    }
  }

  protected final void reserve(int count) {
    core.changes().checkUnlocked();
    reserveEntities(count);
    for (Staging<?, ?> staging : stagings) {
      staging.openDrafts(0, count);
    }
  }
}
