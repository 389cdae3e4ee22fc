package dev.lanes.ecs.storage;

import dev.lanes.ecs.spi.ComponentBinding;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks structural calls against the state that the queue will produce, and queues them. */
public final class Changes {
  private final Storage storage;
  private final Components components;
  private final EntityIndex index;
  private final Tables tables;
  private final CommandQueue queue;

  /** The components of the spawn in progress. */
  private final BitSet drafted = new BitSet();

  private boolean isFillingBatch;

  public Changes(Storage storage) {
    this.storage = storage;
    components = storage.components();
    index = storage.index();
    tables = storage.tables();
    queue = storage.queue();
  }

  public long spawn(Record[] values) {
    checkUnlocked();
    try {
      for (Record value : values) {
        draftForSpawn(components.ofValue(value)).draft(0, value);
      }
      return spawnDrafted();
    } finally {
      discardDrafts();
    }
  }

  public long spawnDefaults(Class<?>[] types) {
    checkUnlocked();
    try {
      for (Class<?> type : types) {
        draftForSpawn(components.of(type)).draftDefault(0);
      }
      return spawnDrafted();
    } finally {
      discardDrafts();
    }
  }

  /**
   * Allocates ahead for a batch of spawns, so that one too large for the heap fails before any of
   * it is queued.
   *
   * @param values how many of each component and relation the batch has
   */
  public void reserve(int entities, Map<ComponentBinding<?, ?>, Integer> values) {
    int entries = entities;
    for (Map.Entry<ComponentBinding<?, ?>, Integer> each : values.entrySet()) {
      ComponentStore<?, ?> store = components.of(each.getKey());
      if (store.kind() == Kind.RELATION) {
        store.edges().reserve(each.getValue(), index.slotCount() + entities);
        entries += CommandQueue.EDGE_ENTRIES * each.getValue();
      } else {
        store.staging().reserve(each.getValue());
      }
    }
    index.reserve(entities);
    queue.reserve(entries);
  }

  /** Spawns an entity with a copy of one row of each of these lanes. */
  public long spawnCopy(LaneSet<?>[] lanes, int[] rows) {
    try {
      for (int i = 0; i < lanes.length; i++) {
        draftForSpawn(components.of(lanes[i].binding())).draftCopy(0, lanes[i], rows[i]);
      }
      return spawnDrafted();
    } finally {
      discardDrafts();
    }
  }

  public void despawn(long entity) {
    if (!tryDespawn(entity) && !index.isCurrent(entity)) {
      throw Refusals.notAlive("despawn", entity, "tryDespawn", index);
    }
  }

  public void despawnAll() {
    for (int slot = 0; slot < index.slotCount(); slot++) {
      tryDespawn(index.handle(slot));
    }
  }

  public boolean tryDespawn(long entity) {
    checkUnlocked();
    if (!index.isAlive(entity)) {
      return false;
    }
    queue.despawn(Handles.index(entity));
    return true;
  }

  public void add(long entity, Record value) {
    if (!tryAdd(entity, value)) {
      throw Refusals.cannotAdd(entity, components.ofValue(value).binding().name(), index);
    }
  }

  public boolean tryAdd(long entity, Record value) {
    return tryAdd(entity, components.ofValue(value), value);
  }

  public void addDefault(long entity, Class<?> type) {
    if (!tryAddDefault(entity, type)) {
      throw Refusals.cannotAdd(entity, components.of(type).binding().name(), index);
    }
  }

  public boolean tryAddDefault(long entity, Class<?> type) {
    return tryAdd(entity, components.of(type), null);
  }

  public void remove(long entity, Class<?> type) {
    if (!tryRemove(entity, type)) {
      throw Refusals.cannotRemove(entity, components.of(type).binding().name(), index);
    }
  }

  public boolean tryRemove(long entity, Class<?> type) {
    ComponentStore<?, ?> store = components.of(type).require(Kind.COMPONENT);
    Table pending = pendingTable(entity);
    if (pending == null || !pending.has(store)) {
      return false;
    }
    Table target = tables.toggle(pending, store.id());
    target.checkRoom(1);
    queue.move(Handles.index(entity), target);
    return true;
  }

  void setFillingBatch(boolean filling) {
    isFillingBatch = filling;
  }

  public void checkUnlocked() {
    if (isFillingBatch || storage.isShared()) {
      throw Refusals.locked(isFillingBatch);
    }
  }

  /** Queues an entity whose values have been committed, and for which room has been reserved. */
  long issue(Table table) {
    long entity = index.issue(table.id());
    queue.moveReserved(Handles.index(entity), table);
    return entity;
  }

  /** Adds the value, or the component's default for null. */
  private boolean tryAdd(long entity, ComponentStore<?, ?> store, @Nullable Record value) {
    Table pending = pendingTable(entity);
    if (pending == null || pending.has(store)) {
      return false;
    }
    Table target = tables.toggle(pending, store.id());
    target.checkRoom(1);
    if (value == null) {
      store.staging().draftDefault(entity);
    } else {
      store.staging().draft(entity, value);
    }
    store.staging().commit();
    queue.move(Handles.index(entity), target);
    return true;
  }

  private @Nullable Table pendingTable(long entity) {
    checkUnlocked();
    int table = index.pendingTable(entity);
    return table == EntityIndex.NONE ? null : tables.get(table);
  }

  private Staging<?, ?> draftForSpawn(ComponentStore<?, ?> store) {
    if (drafted.get(store.id())) {
      throw Refusals.givenTwice(store.binding().name());
    }
    drafted.set(store.id());
    return store.staging();
  }

  private long spawnDrafted() {
    Table table = tables.of(drafted);
    table.checkRoom(1);
    index.reserve(1);
    queue.reserve(1);
    for (int id = drafted.nextSetBit(0); id >= 0; id = drafted.nextSetBit(id + 1)) {
      components.all().get(id).staging().commit();
    }
    drafted.clear();
    return issue(table);
  }

  private void discardDrafts() {
    for (int id = drafted.nextSetBit(0); id >= 0; id = drafted.nextSetBit(id + 1)) {
      components.all().get(id).staging().discardDraft();
    }
    drafted.clear();
  }
}
