package dev.lanes.ecs.slots;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.storage.Changes;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Parts;
import dev.lanes.ecs.storage.Staging;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks and queues the structural calls of a fixed world. */
public final class FixedChanges extends Changes {
  private final Parts<FixedPart<?, ?>> parts;
  private final FixedIndex entityIndex;
  private final FixedQueue queue;

  FixedChanges(FixedCore core, FixedQueue queue) {
    super(core);
    this.queue = queue;
    parts = core.parts();
    entityIndex = core.index();
  }

  @Override
  public void reserve(int entities, Map<ComponentBinding<?, ?>, Integer> values) {
    entityIndex.checkRoom(entities);
    values.forEach((component, count) -> parts.of(component).staging().reserve(count));
  }

  @Override
  public boolean tryDespawn(long entity) {
    checkUnlocked();
    if (!entityIndex.isAlive(entity)) {
      return false;
    }
    queue.despawn(Handles.index(entity));
    return true;
  }

  @Override
  public boolean willHave(long entity, Part<?, ?> part) {
    return entityIndex.willHave(Handles.index(entity), ((FixedPart<?, ?>) part).bit());
  }

  @Override
  protected void addDrafted(long entity, Part<?, ?> part) {
    Staging<?, ?> staging = part.staging();
    part.checkFits(staging.lanes(), staging.row(), entity);
    staging.commit();
    queue.add(Handles.index(entity), (FixedPart<?, ?>) part);
  }

  @Override
  protected boolean tryAdd(long entity, Part<?, ?> part, @Nullable Record value) {
    checkUnlocked();
    if (!entityIndex.isAlive(entity) || willHave(entity, part)) {
      return false;
    }
    part.staging().draft(entity, value);
    addDrafted(entity, part);
    return true;
  }

  @Override
  public boolean tryRemove(long entity, Part<?, ?> part) {
    checkUnlocked();
    if (!entityIndex.isAlive(entity) || !willHave(entity, part)) {
      return false;
    }
    queue.remove(Handles.index(entity), (FixedPart<?, ?>) part);
    return true;
  }

  @Override
  protected long spawnDrafted(BitSet ids) {
    entityIndex.checkRoom(1);
    for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
      FixedPart<?, ?> part = parts.all().get(id);
      part.checkFits(part.staging().lanes(), part.staging().row(), 0);
    }
    for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
      parts.all().get(id).staging().commit();
    }
    return issue(ids);
  }

  /** Queues an entity whose values have been committed, and for which there is room. */
  long issue(BitSet ids) {
    int slot = queue.spawn();
    for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
      queue.add(slot, parts.all().get(id));
    }
    return entityIndex.handle(slot);
  }
}
