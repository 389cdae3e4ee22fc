package dev.lanes.ecs.storage;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks structural calls against the state that the queue will produce, and queues them. */
public abstract class Changes {
  private final Core core;
  private final Parts<?> components;
  private final EntityIndex index;

  /** The components of the spawn in progress. */
  private final BitSet drafted = new BitSet();

  private @Nullable Part<?, ?> latest;
  private boolean isFillingBatch;

  protected Changes(Core core) {
    this.core = core;
    components = core.parts();
    index = core.index();
  }

  public abstract boolean tryDespawn(long entity);

  /** Adds the value, or the component's default for null. */
  protected abstract boolean tryAdd(long entity, Part<?, ?> part, @Nullable Record value);

  protected abstract boolean tryRemove(long entity, Part<?, ?> part);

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

  /** A kind of world that has relations overrides these. In any other, no record is one. */
  public boolean tryRelate(long source, Record payload, long target) {
    throw Refusals.notInSchema(payload.getClass(), components.schema());
  }

  public boolean tryUnrelate(long source, Class<?> relation, long target) {
    throw Refusals.notInSchema(relation, components.schema());
  }

  /** Queues an edge that is known to be allowed, with a copy of a row as its payload. */
  public void relateCopy(long source, LaneSet<?> payloads, int row, long target) {
    throw Refusals.notInSchema(payloads.binding().recordClass(), components.schema());
  }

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

  public final boolean isLocked() {
    return isFillingBatch || core.isShared();
  }

  final void setFillingBatch(boolean filling) {
    isFillingBatch = filling;
  }

  /**
   * Calls come in runs for one component, and hashing its class was a quarter of the cost of each.
   */
  private Part<?, ?> component(@Nullable Class<?> type) {
    Part<?, ?> part = latest;
    if (part == null || part.binding().recordClass() != type) {
      part = components.of(type).require(Kind.COMPONENT);
      latest = part;
    }
    return part;
  }

  private Staging<?, ?> draftForSpawn(Part<?, ?> part) {
    if (drafted.get(part.require(Kind.COMPONENT).id())) {
      throw Refusals.givenTwice(part.binding().name());
    }
    drafted.set(part.id());
    return part.staging();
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
