package dev.lanes.ecs.storage;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Checks structural calls against the state that the queue will produce, and queues them. */
public abstract class Changes {
  private final Core core;
  private final Parts<?> components;
  private final EntityIndex index;

  /** The components of the spawn in progress. */
  private final BitSet drafted = new BitSet();

  // A map was a quarter of a call. Like calls come in a row, but sparse components in no order.
  private @Nullable Part<?, ?> latestDense;
  private final @Nullable Part<?, ?>[] recent = new Part<?, ?>[128];

  private boolean isFillingBatch;

  protected Changes(Core core) {
    this.core = core;
    components = core.parts();
    index = core.index();
  }

  public abstract boolean tryDespawn(long entity);

  /** Returns whether a live entity will have a component once the queue has been applied. */
  public abstract boolean willHave(long entity, Part<?, ?> part);

  /** Commits the component's draft row and queues its add, or refuses and does neither. */
  protected abstract void addDrafted(long entity, Part<?, ?> part);

  /** Queues the add of a value, or of the component's default for null. */
  protected abstract boolean tryAdd(long entity, Part<?, ?> part, @Nullable Record value);

  public abstract boolean tryRemove(long entity, Part<?, ?> part);

  /** A kind of world whose spawners bypass the staging overrides these two. */
  protected LaneSet<?> spawnerLanes(int slot, Part<?, ?> part) {
    throw new IllegalStateException("Every queued value is staged.");
  }

  protected int spawnerRow(int slot) {
    throw new IllegalStateException("Every queued value is staged.");
  }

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

  /** Returns whether an edge between two live entities would be new, and close no cycle. */
  public boolean mayRelate(long source, Part<?, ?> relation, long target) {
    throw Refusals.notInSchema(relation.binding().recordClass(), components.schema());
  }

  /** Visits the edges that a live entity will have, with no payloads. */
  public void visitQueuedEdges(long source, Part<?, ?> relation, LongConsumer targets) {
    throw Refusals.notInSchema(relation.binding().recordClass(), components.schema());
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

  /** Spawns an entity with a copy of one row of each of the first {@code count} lanes. */
  public final long spawnCopy(LaneSet<?>[] lanes, int[] rows, int count) {
    try {
      for (int i = 0; i < count; i++) {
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

  /** Adds a copy of a row to a live entity, unless it will have the component. */
  public final void addCopy(long entity, Part<?, ?> part, LaneSet<?> from, int row) {
    if (!willHave(entity, part)) {
      part.staging().draftCopy(entity, from, row);
      addDrafted(entity, part);
    }
  }

  public final void put(long entity, Record value) {
    Part<?, ?> part = componentOfAlive(entity, value);
    part.staging().draft(entity, value);
    putDrafted(entity, part);
  }

  /** As {@link #put}, with a copy of a row, for a live entity. */
  public final void putCopy(long entity, Part<?, ?> part, LaneSet<?> from, int row) {
    part.staging().draftCopy(entity, from, row);
    putDrafted(entity, part);
  }

  @SuppressWarnings("unchecked") // a record class is final
  public final <T extends Record> void merge(long entity, T value, BinaryOperator<T> combine) {
    Objects.requireNonNull(combine, "combine");
    Part<?, ?> part = componentOfAlive(entity, value);
    T merged = willHave(entity, part) ? combine.apply((T) latestValue(entity, part), value) : value;
    if (merged == null || merged.getClass() != value.getClass()) {
      throw Refusals.badMerge(entity, part, merged);
    }
    put(entity, merged);
  }

  /**
   * Copies the value that a live entity will have to row 0, or returns false if it will have none.
   */
  public final boolean copyLatest(long entity, Part<?, ?> part, LaneSet<?> into) {
    if (!willHave(entity, part)) {
      return false;
    }
    int slot = Handles.index(entity);
    int staged = part.staging().rowOf(slot);
    if (staged >= 0) {
      into.copyRow(part.staging().lanes(), staged, 0);
    } else if (index.isPlaced(entity)) {
      into.copyRow(part.lanesOf(entity), part.rowOf(entity, Part.NOBODY), 0);
    } else {
      into.copyRow(spawnerLanes(slot, part), spawnerRow(slot), 0);
    }
    return true;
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

  private Part<?, ?> component(@Nullable Class<?> type) {
    Part<?, ?> part = latestDense;
    return part != null && part.binding().recordClass() == type ? part : otherComponent(type);
  }

  private Part<?, ?> otherComponent(@Nullable Class<?> type) {
    int place = System.identityHashCode(type) & (recent.length - 1);
    Part<?, ?> part = recent[place];
    if (part == null || part.binding().recordClass() != type) {
      part = components.of(type).require(Kind.COMPONENT);
      recent[place] = part;
    }
    if (!part.isSparse()) {
      latestDense = part;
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

  private Part<?, ?> componentOfAlive(long entity, @Nullable Record value) {
    Part<?, ?> part = component(value == null ? null : value.getClass());
    checkUnlocked();
    if (!index.isAlive(entity)) {
      throw Refusals.notAlive("give " + part.binding().name() + " to", entity, "", index);
    }
    return part;
  }

  private Record latestValue(long entity, Part<?, ?> part) {
    int slot = Handles.index(entity);
    int staged = part.staging().rowOf(slot);
    if (staged >= 0) {
      return part.staging().lanes().get(staged);
    }
    return index.isPlaced(entity)
        ? part.get(entity)
        : spawnerLanes(slot, part).get(spawnerRow(slot));
  }

  private void putDrafted(long entity, Part<?, ?> part) {
    if (!willHave(entity, part)) {
      addDrafted(entity, part);
      return;
    }
    Staging<?, ?> staging = part.staging();
    LaneSet<?> drafts = staging.lanes();
    part.checkFits(drafts, staging.row(), entity);
    int slot = Handles.index(entity);
    int staged = staging.rowOf(slot);
    if (staged >= 0) {
      drafts.copyRow(drafts, staging.row(), staged);
    } else if (index.isPlaced(entity)) {
      part.overwrite(entity, drafts, staging.row());
    } else {
      spawnerLanes(slot, part).copyRow(drafts, staging.row(), spawnerRow(slot));
    }
    staging.discardDraft();
  }
}
