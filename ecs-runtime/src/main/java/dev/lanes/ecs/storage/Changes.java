package dev.lanes.ecs.storage;

import dev.lanes.ecs.spi.ComponentBinding;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks structural calls against the state that the queue will produce, and queues them. */
public abstract class Changes {
  private final Core core;
  private final Stores<?> components;
  private final Roster index;

  /** The components of the spawn in progress. */
  private final BitSet drafted = new BitSet();

  private @Nullable Store<?, ?> latest;
  private boolean isFillingBatch;

  protected Changes(Core core) {
    this.core = core;
    components = core.components();
    index = core.index();
  }

  public abstract boolean tryDespawn(long entity);

  /** Adds the value, or the component's default for null. */
  protected abstract boolean tryAdd(long entity, Store<?, ?> store, @Nullable Record value);

  protected abstract boolean tryRemove(long entity, Store<?, ?> store);

  /**
   * Commits the draft rows of these components and queues their entity, or refuses and does
   * neither.
   */
  protected abstract long spawnDrafted(BitSet ids);

  /**
   * Allocates ahead for a batch of spawns, so that one too large fails before any of it is queued.
   *
   * @param values how many of each component and relation the batch has
   */
  public abstract void reserve(int entities, Map<ComponentBinding<?, ?>, Integer> values);

  public final long spawn(Record[] values) {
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

  public final long spawnDefaults(Class<?>[] types) {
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

  /** Spawns an entity with a copy of one row of each of these lanes. */
  public final long spawnCopy(LaneSet<?>[] lanes, int[] rows) {
    try {
      for (int i = 0; i < lanes.length; i++) {
        draftForSpawn(components.of(lanes[i].binding())).draftCopy(0, lanes[i], rows[i]);
      }
      return spawnDrafted();
    } finally {
      discardDrafts();
    }
  }

  public final void despawn(long entity) {
    if (!tryDespawn(entity) && !index.isCurrent(entity)) {
      throw Refusals.notAlive("despawn", entity, "tryDespawn", index);
    }
  }

  public final void despawnAll() {
    for (int slot = 0; slot < index.slotCount(); slot++) {
      tryDespawn(index.handle(slot));
    }
  }

  public final void add(long entity, Record value) {
    if (!tryAdd(entity, value)) {
      throw Refusals.cannotAdd(entity, components.ofValue(value), index);
    }
  }

  public final boolean tryAdd(long entity, Record value) {
    return tryAdd(entity, component(value == null ? null : value.getClass()), value);
  }

  public final void addDefault(long entity, Class<?> type) {
    if (!tryAddDefault(entity, type)) {
      throw Refusals.cannotAdd(entity, components.of(type), index);
    }
  }

  public final boolean tryAddDefault(long entity, Class<?> type) {
    return tryAdd(entity, component(type), null);
  }

  public final void remove(long entity, Class<?> type) {
    if (!tryRemove(entity, type)) {
      throw Refusals.cannotRemove(entity, components.of(type).binding().name(), index);
    }
  }

  public final boolean tryRemove(long entity, Class<?> type) {
    return tryRemove(entity, component(type));
  }

  public final void checkUnlocked() {
    if (isLocked()) {
      throw Refusals.locked(isFillingBatch);
    }
  }

  final boolean isLocked() {
    return isFillingBatch || core.isShared();
  }

  final void setFillingBatch(boolean filling) {
    isFillingBatch = filling;
  }

  /**
   * Calls come in runs for one component, and hashing its class was a quarter of the cost of each.
   */
  private Store<?, ?> component(@Nullable Class<?> type) {
    Store<?, ?> store = latest;
    if (store == null || store.binding().recordClass() != type) {
      store = components.of(type).require(Kind.COMPONENT);
      latest = store;
    }
    return store;
  }

  private Staging<?, ?> draftForSpawn(Store<?, ?> store) {
    if (drafted.get(store.require(Kind.COMPONENT).id())) {
      throw Refusals.givenTwice(store.binding().name());
    }
    drafted.set(store.id());
    return store.staging();
  }

  private long spawnDrafted() {
    long entity = spawnDrafted(drafted);
    drafted.clear();
    return entity;
  }

  private void discardDrafts() {
    for (int id = drafted.nextSetBit(0); id >= 0; id = drafted.nextSetBit(id + 1)) {
      components.all().get(id).staging().discardDraft();
    }
    drafted.clear();
  }
}
