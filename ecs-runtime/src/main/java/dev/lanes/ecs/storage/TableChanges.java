package dev.lanes.ecs.storage;

import dev.lanes.ecs.spi.ComponentBinding;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Queues each structural call as a move from the table that the entity is due to be in. */
public final class TableChanges extends Changes {
  private final Components components;
  private final EntityIndex index;
  private final Tables tables;
  private final CommandQueue queue;

  TableChanges(Storage storage) {
    super(storage);
    components = storage.components();
    index = storage.index();
    tables = storage.tables();
    queue = storage.queue();
  }

  @Override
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

  @Override
  public boolean tryDespawn(long entity) {
    checkUnlocked();
    if (!index.isAlive(entity)) {
      return false;
    }
    queue.despawn(Handles.index(entity));
    return true;
  }

  @Override
  protected boolean tryAdd(long entity, Store<?, ?> store, @Nullable Record value) {
    Table pending = pendingTable(entity);
    if (pending == null || pending.has(store)) {
      return false;
    }
    Table target = tables.toggle(pending, store.id());
    target.checkRoom(1);
    store.staging().draft(entity, value);
    store.staging().commit();
    queue.move(Handles.index(entity), target);
    return true;
  }

  @Override
  protected boolean tryRemove(long entity, Store<?, ?> store) {
    Table pending = pendingTable(entity);
    if (pending == null || !pending.has(store)) {
      return false;
    }
    Table target = tables.toggle(pending, store.id());
    target.checkRoom(1);
    queue.move(Handles.index(entity), target);
    return true;
  }

  @Override
  protected long spawnDrafted(BitSet ids) {
    Table table = tables.of(ids);
    table.checkRoom(1);
    index.reserve(1);
    queue.reserve(1);
    for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
      components.all().get(id).staging().commit();
    }
    long entity = index.issue(table.id());
    queue.arrive(Handles.index(entity), table);
    return entity;
  }

  private @Nullable Table pendingTable(long entity) {
    checkUnlocked();
    int table = index.pendingTable(entity);
    return table == EntityIndex.NONE ? null : tables.get(table);
  }
}
