package dev.lanes.ecs.storage;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.base.Workers;
import dev.lanes.ecs.spi.Epoch;
import dev.lanes.ecs.spi.Platform;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What both kinds of world are made of, and the rule that rows don't move during iteration. */
public abstract class Core {
  private static final AtomicLong NEXT_SERIAL = new AtomicLong();

  private final long serial = NEXT_SERIAL.getAndIncrement();
  private final Resources resources = new Resources();
  private final Map<Class<?>, Object> caches = new HashMap<>();
  private final Listeners listeners = new Listeners(this);
  private final Queries queries = new Queries(this);
  private final Epoch epoch = new Epoch();
  private @Nullable Workers workers;
  private boolean isShared;
  private int openIterations;
  private long updates;
  private long captures;
  private @Nullable AnyWorld world;

  public abstract Parts<?> parts();

  public abstract EntityIndex index();

  public abstract Changes changes();

  /** Returns the components of an entity that existed at the last update, in id order. */
  protected abstract List<? extends Part<?, ?>> partsOfPlaced(long entity);

  /** Visits the components of an entity that existed at the last update, in id order. */
  protected abstract void visitComponents(long entity, Part.Visitor visitor);

  public abstract Map<List<Class<? extends Record>>, Long> bytesByArchetype();

  /** Returns the bytes of the arrays that belong to no part. */
  protected abstract long ownBytes();

  protected abstract void trimArrays();

  protected abstract FilteredQuery newQuery(Filter filter);

  public abstract StagedSpawns newSpawns(BitSet components);

  protected abstract boolean hasQueued();

  protected abstract void applyQueue();

  /** Copies the state into an earlier one of this world, or else into a new one. */
  protected abstract State copyInto(@Nullable State earlier);

  /**
   * Discards the queue and takes a state of this schema, or returns false if it is of the other
   * kind.
   */
  protected abstract boolean copyFrom(State state);

  public final WorldSchema schema() {
    return parts().schema();
  }

  /** Returns the world whose core it is. */
  public final AnyWorld world() {
    return Objects.requireNonNull(world);
  }

  public final void setWorld(AnyWorld owner) {
    world = owner;
  }

  public final Queries queries() {
    return queries;
  }

  /** Visits all that an entity had at the last update, or for nobody the singletons. */
  public final void visit(long owner, Part.Visitor visitor) {
    if (owner != Part.NOBODY) {
      visitComponents(owner, visitor);
    }
    visitBeyondComponents(owner, visitor);
  }

  /** Returns the chunk of a placed entity, or null if this kind of world has none. */
  public @Nullable Chunk chunkOf(long entity) {
    return null;
  }

  /**
   * The rest of {@link #visit}, for a caller that has read an entity's components from its chunk.
   */
  public final void visitBeyondComponents(long owner, Part.Visitor visitor) {
    List<? extends Part<?, ?>> others =
        parts().of(owner == Part.NOBODY ? Kind.SINGLETON : Kind.RELATION);
    for (int i = 0; i < others.size(); i++) {
      others.get(i).visit(owner, visitor);
    }
    if (owner == Part.NOBODY) {
      events().all().forEach(event -> event.visit(owner, visitor));
    }
  }

  /** Gives each live entity in index order, and then nobody. */
  public final void forEachOwner(LongConsumer action) {
    EntityIndex index = index();
    for (int slot = 0; slot < index.slotCount(); slot++) {
      long entity = index.handle(slot);
      if (index.isAlive(entity)) {
        action.accept(entity);
      }
    }
    action.accept(Part.NOBODY);
  }

  /** Returns the bytes of the arrays that hold no part's rows. */
  public final long otherBytes() {
    return ownBytes()
        + parts().all().stream().mapToLong(part -> part.staging().bytes()).sum()
        + parts().indexes().stream().mapToLong(Indexes::bytes).sum();
  }

  public final void trim() {
    requireAtRest("trim");
    parts().all().forEach(part -> part.staging().trim());
    parts().indexes().forEach(Indexes::trim);
    events().trim();
    trimArrays();
    rowsReplaced();
  }

  /** Returns a query of this world, or refuses any other. */
  @SuppressWarnings("ReferenceEquality")
  public final FilteredQuery own(Query query) {
    if (query instanceof FilteredQuery filtered && filtered.core() == this) {
      return filtered;
    }
    throw new EcsException("The query is of another world. Pass one from world.query(...).");
  }

  public final void update() {
    if (isIterating()) {
      throw new EcsException(
          "Cannot update() while a system or a query is iterating, or from an observer, since rows"
              + " would move under it. Call update() after the outermost loop.");
    }
    try {
      if (hasQueued()) {
        rowsReplaced();
        applyQueue();
      }
    } finally {
      updates++;
    }
  }

  /**
   * Returns a number that rises with each update, restore and load, whether or not it did anything.
   */
  public final long updates() {
    return updates;
  }

  public final State capture(@Nullable State earlier) {
    requireAtRest("capture");
    State state = copyInto(earlier != null && earlier.isOf(this) ? earlier : null);
    events().capture(state.events());
    for (int i = 0; i < parts().indexes().size(); i++) {
      parts().indexes().get(i).catchUp();
    }
    state.number = ++captures;
    return state;
  }

  @SuppressWarnings("ReferenceEquality") // a schema has one instance
  public final void restore(State state) {
    requireNoIteration("restore");
    if (state.schema() != schema()) {
      throw new EcsException(
          "Cannot restore a snapshot of schema %s to a world of schema %s. Use Saves to change schema."
              .formatted(state.schema().name(), schema().name()));
    }
    if (!copyFrom(state)) {
      throw new EcsException(
          "Cannot restore a World's snapshot to a FixedWorld, or the other way. Convert the world with FixedWorld.from or toWorld.");
    }
    events().restore(state.events(), state.isOf(this));
    replaced(state.isOf(this) ? state.number : 0);
    listeners.restored();
  }

  /** Returns the components that an entity had at the last update, or refuses the action. */
  public final List<? extends Part<?, ?>> partsOf(long entity, String action) {
    if (!index().isPlaced(entity)) {
      throw Refusals.notPlaced(action, entity, index());
    }
    return partsOfPlaced(entity);
  }

  public final List<Class<? extends Record>> componentsOf(long entity) {
    if (!index().isCurrent(entity)) {
      throw Refusals.notAlive("list the components of", entity, "", index());
    }
    return index().isPlaced(entity) ? Part.classes(partsOfPlaced(entity)) : List.of();
  }

  /** Refuses an action on the whole world during iteration or with commands queued. */
  public final void requireAtRest(String action) {
    requireNoIteration(action);
    requireNothingQueued(action);
  }

  public final void requireNothingQueued(String action) {
    if (hasQueued()) {
      throw new EcsException(
          "Cannot "
              + action
              + " while spawn, despawn, add or remove calls are queued, since it would miss them."
              + (isIterating()
                  ? " Do it after the outermost loop and an update()."
                  : " Call update() first."));
    }
  }

  /** Lets other threads in, within an iteration of the owner's that stands for all of theirs. */
  public void beginSharing() {
    isShared = true;
  }

  public final Epoch epoch() {
    return epoch;
  }

  /** Returns a number that changes whenever rows may have moved. */
  public final long rowsVersion() {
    return epoch.now();
  }

  public final void rowsReplaced() {
    epoch.advance();
  }

  /** As {@link #rowsReplaced}, when any entity may also have any value. */
  public final void valuesReplaced() {
    replaced(0);
  }

  final long captures() {
    return captures;
  }

  /** {@code capture} is the number of the snapshot that it now equals, or 0. */
  private void replaced(long capture) {
    rowsReplaced();
    updates++;
    List<Indexes> indexes = parts().indexes();
    for (int i = 0; i < indexes.size(); i++) {
      indexes.get(i).rewind(capture);
    }
  }

  public final Events events() {
    return parts().events();
  }

  /** Returns a number that no other world has. */
  final long serial() {
    return serial;
  }

  public final Listeners listeners() {
    return listeners;
  }

  public final Workers workers() {
    Workers known = workers;
    if (known == null) {
      known = Workers.common(Platform.isTeaVm() ? 1 : Runtime.getRuntime().availableProcessors());
      workers = known;
    }
    return known;
  }

  public final void setWorkers(Workers replacement) {
    workers = replacement;
  }

  public final Resources resources() {
    return resources;
  }

  /** Returns what another package keeps for the life of this world, making it on first use. */
  public final synchronized <T> T cache(Class<T> type, Supplier<T> factory) {
    return type.cast(caches.computeIfAbsent(type, key -> factory.get()));
  }

  public final synchronized <T> @Nullable T cached(Class<T> type) {
    return type.cast(caches.get(type));
  }

  public final boolean isIterating() {
    return openIterations > 0;
  }

  public final void beginIteration() {
    if (!isShared) {
      openIterations++;
    }
  }

  public final void endIteration() {
    if (!isShared) {
      openIterations--;
    }
  }

  /** Returns whether other threads may be at work on it. Its structure is then fixed. */
  public final boolean isShared() {
    return isShared;
  }

  public final void endSharing() {
    isShared = false;
  }

  public final void requireNoIteration(String action) {
    if (isIterating()) {
      throw new EcsException(
          "Cannot "
              + action
              + " while a system or a query is iterating, or from an observer. Do it after the outermost loop.");
    }
  }
}
