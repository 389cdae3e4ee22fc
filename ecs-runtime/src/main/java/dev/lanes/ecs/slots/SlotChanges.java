package dev.lanes.ecs.slots;

import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.storage.Changes;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.Staging;
import dev.lanes.ecs.storage.Store;
import dev.lanes.ecs.storage.Stores;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks and queues the structural calls of a fixed world. */
public final class SlotChanges extends Changes {
  private final Stores<SlotStore<?, ?>> stores;
  private final SlotRoster roster;
  private final SlotQueue queue;

  SlotChanges(FixedCore core, SlotQueue queue) {
    super(core);
    this.queue = queue;
    stores = core.components();
    roster = core.index();
  }

  @Override
  public void reserve(int entities, Map<ComponentBinding<?, ?>, Integer> values) {
    roster.checkRoom(entities);
    values.forEach((component, count) -> stores.of(component).staging().reserve(count));
  }

  @Override
  public boolean tryDespawn(long entity) {
    checkUnlocked();
    if (!roster.isAlive(entity)) {
      return false;
    }
    queue.despawn(Handles.index(entity));
    return true;
  }

  @Override
  protected boolean tryAdd(long entity, Store<?, ?> component, @Nullable Record value) {
    checkUnlocked();
    SlotStore<?, ?> store = (SlotStore<?, ?>) component;
    if (!roster.isAlive(entity) || roster.willHave(Handles.index(entity), store.bit())) {
      return false;
    }
    Staging<?, ?> staging = store.staging();
    staging.draft(entity, value);
    store.checkFits(staging.lanes(), staging.row(), entity);
    staging.commit();
    queue.add(Handles.index(entity), store);
    return true;
  }

  @Override
  protected boolean tryRemove(long entity, Store<?, ?> component) {
    checkUnlocked();
    SlotStore<?, ?> store = (SlotStore<?, ?>) component;
    if (!roster.isAlive(entity) || !roster.willHave(Handles.index(entity), store.bit())) {
      return false;
    }
    queue.remove(Handles.index(entity), store);
    return true;
  }

  @Override
  protected long spawnDrafted(BitSet ids) {
    roster.checkRoom(1);
    for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
      SlotStore<?, ?> store = stores.all().get(id);
      store.checkFits(store.staging().lanes(), store.staging().row(), 0);
    }
    for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
      stores.all().get(id).staging().commit();
    }
    return issue(ids);
  }

  /** Queues an entity whose values have been committed, and for which there is room. */
  long issue(BitSet ids) {
    int slot = queue.spawn();
    for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
      queue.add(slot, stores.all().get(id));
    }
    return roster.handle(slot);
  }
}
