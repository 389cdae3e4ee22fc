package dev.lanes.ecs;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.Workers;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.state.Redirection;
import dev.lanes.ecs.state.compare.Checksum;
import dev.lanes.ecs.state.compare.Diff;
import dev.lanes.ecs.state.image.Recipe;
import dev.lanes.ecs.storage.Changes;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Part;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Entities and their components, in a {@link World} or a {@link FixedWorld}. One thread owns a
 * world.
 *
 * <p>{@code spawn}, {@code despawn}, {@code add} and {@code remove} are queued until {@link
 * #update()} and apply in call order. Each is checked when called, against the state that the queue
 * will produce; a refused call throws {@link EcsException} and changes nothing. {@link #isAlive},
 * {@link #size()} and {@link #entities()} follow those calls at once. Everything else sees the last
 * {@code update()}.
 *
 * <p>A method that takes a {@code long} takes an entity's {@link Entity#bits()}.
 */
@SuppressWarnings("exports") // JSpecify: see module-info. And only the two worlds can pass a Core.
public abstract class AnyWorld {
  static {
    Internals.open(world -> world.core);
  }

  private final Core core;
  private final Changes changes;

  /** For the two kinds of world, which are its only subclasses. */
  @SuppressWarnings("this-escape") // the core only keeps it
  protected AnyWorld(Core core) {
    this.core = core;
    changes = core.changes();
    core.setWorld(this);
  }

  /** Returns the schema. */
  public WorldSchema schema() {
    return core.schema();
  }

  /** Queues a new entity with a copy of these components, and returns its handle at once. */
  public final Entity spawn(Record... components) {
    return Handles.entity(changes.spawn(components));
  }

  /** As {@link #spawn}, with the default value of each component. */
  public final Entity spawnDefaults(Class<?>... components) {
    return Handles.entity(changes.spawnDefaults(components));
  }

  /**
   * Queues a clone of an entity as of the last update, and returns its handle at once. Unsaved
   * fields are copied too. So are the edges from it. A reference to the original becomes one to the
   * clone; others are kept. A field with a codec is copied through it, and any other object is
   * shared.
   *
   * @param overrides components to have instead of the original's, or as well
   */
  public final Entity spawnCopy(Entity original, Record... overrides) {
    return Handles.entity(Recipe.spawnCopy(core, original, overrides));
  }

  /**
   * Queues the end of an entity, whose data can be read until {@link #update()}. A second call
   * before then does nothing; a stale handle is refused.
   */
  public final void despawn(Entity entity) {
    despawn(Entity.bitsOf(entity));
  }

  /** As {@link #despawn(Entity)}. */
  public final void despawn(long entity) {
    changes.despawn(entity);
  }

  /** As {@link #despawn(Entity)}, but returns false if the entity is not alive. */
  public final boolean tryDespawn(@Nullable Entity entity) {
    return tryDespawn(Entity.bitsOf(entity));
  }

  /** As {@link #tryDespawn(Entity)}. */
  public final boolean tryDespawn(long entity) {
    return changes.tryDespawn(entity);
  }

  /** Queues adding a copy of a component. The entity must be alive, and not be due to have it. */
  public final void add(Entity entity, Record component) {
    add(Entity.bitsOf(entity), component);
  }

  /** As {@link #add(Entity, Record)}. */
  public final void add(long entity, Record component) {
    changes.add(entity, component);
  }

  /**
   * As {@link #add(Entity, Record)}, but returns false if the entity is not alive or will have the
   * component. A value that doesn't fit its field is still refused with an exception.
   */
  public final boolean tryAdd(@Nullable Entity entity, Record component) {
    return tryAdd(Entity.bitsOf(entity), component);
  }

  /** As {@link #tryAdd(Entity, Record)}. */
  public final boolean tryAdd(long entity, Record component) {
    return changes.tryAdd(entity, component);
  }

  /** As {@link #add(Entity, Record)}, with the component's default value. */
  public final void addDefault(Entity entity, Class<? extends Record> component) {
    addDefault(Entity.bitsOf(entity), component);
  }

  /** As {@link #addDefault(Entity, Class)}. */
  public final void addDefault(long entity, Class<? extends Record> component) {
    changes.addDefault(entity, component);
  }

  /** As {@link #tryAdd(Entity, Record)}, with the component's default value. */
  public final boolean tryAddDefault(@Nullable Entity entity, Class<? extends Record> component) {
    return tryAddDefault(Entity.bitsOf(entity), component);
  }

  /** As {@link #tryAddDefault(Entity, Class)}. */
  public final boolean tryAddDefault(long entity, Class<? extends Record> component) {
    return changes.tryAddDefault(entity, component);
  }

  /**
   * Gives a live entity this value, whether or not it has the component. A value that it has is
   * overwritten at once, and so is one that is queued for it. Otherwise an add is queued.
   */
  public final void put(Entity entity, Record component) {
    put(Entity.bitsOf(entity), component);
  }

  /** As {@link #put(Entity, Record)}. */
  public final void put(long entity, Record component) {
    changes.put(entity, component);
  }

  /**
   * As {@link #put(Entity, Record)}, but where that would overwrite a value, it writes what {@code
   * combine} makes of the old value and this one.
   */
  public final <T extends Record> void merge(
      Entity entity, T component, BinaryOperator<T> combine) {
    merge(Entity.bitsOf(entity), component, combine);
  }

  /** As {@link #merge(Entity, Record, BinaryOperator)}. */
  public final <T extends Record> void merge(long entity, T component, BinaryOperator<T> combine) {
    changes.merge(entity, component, combine);
  }

  /** Queues removing a component. The entity must be alive, and be due to have it. */
  public final void remove(Entity entity, Class<? extends Record> component) {
    remove(Entity.bitsOf(entity), component);
  }

  /** As {@link #remove(Entity, Class)}. */
  public final void remove(long entity, Class<? extends Record> component) {
    changes.remove(entity, component);
  }

  /**
   * As {@link #remove(Entity, Class)}, but returns false if the entity is not alive or won't have
   * the component.
   */
  public final boolean tryRemove(@Nullable Entity entity, Class<? extends Record> component) {
    return tryRemove(Entity.bitsOf(entity), component);
  }

  /** As {@link #tryRemove(Entity, Class)}. */
  public final boolean tryRemove(long entity, Class<? extends Record> component) {
    return changes.tryRemove(entity, component);
  }

  /** Calls {@link #tryDespawn(Entity)} on each match, and returns how many that despawned. */
  public final int despawnAll(Query query) {
    return core.own(query).count(changes::tryDespawn);
  }

  /** Calls {@link #tryAdd(Entity, Record)} on each match, and returns how many gain it. */
  public final int addAll(Query query, Record component) {
    core.parts().ofValue(component).require(Kind.COMPONENT);
    return core.own(query).count(entity -> changes.tryAdd(entity, component));
  }

  /** Calls {@link #tryRemove(Entity, Class)} on each match, and returns how many lose it. */
  public final int removeAll(Query query, Class<? extends Record> component) {
    core.parts().of(component).require(Kind.COMPONENT);
    return core.own(query).count(entity -> changes.tryRemove(entity, component));
  }

  /**
   * Makes each entity field that holds a key hold its value instead, in components, singletons and
   * payloads. Edges, and handles inside objects, stay. Refused with calls queued, or if a value is
   * not alive.
   */
  public final void replaceReferences(Map<Entity, Entity> replacements) {
    Redirection.apply(core, replacements);
  }

  /** Despawns every live entity, new ones too. Singletons, resources and observers stay. */
  public final void clear() {
    changes.despawnAll();
  }

  /**
   * Applies the queued calls in order, then despawns by cascade, calling {@link #observers} on the
   * way. Refused while a system or a query is iterating, or from an observer.
   */
  public final void update() {
    core.update();
  }

  /** Returns whether the entity has been spawned and not despawned. False for null. */
  public final boolean isAlive(@Nullable Entity entity) {
    return isAlive(Entity.bitsOf(entity));
  }

  /** As {@link #isAlive(Entity)}. */
  public final boolean isAlive(long entity) {
    return core.index().isAlive(entity);
  }

  /** Returns how many entities are alive. */
  public final int size() {
    return core.index().aliveCount();
  }

  /** Returns a new list of the entities that are alive, in index order. */
  public final List<Entity> entities() {
    return core.index().alive();
  }

  /** Returns whether the entity had this component at the last update. False if stale or null. */
  public final boolean has(@Nullable Entity entity, Class<? extends Record> component) {
    return has(Entity.bitsOf(entity), component);
  }

  /** As {@link #has(Entity, Class)}. */
  public final boolean has(long entity, Class<? extends Record> component) {
    return core.parts().of(component).has(entity);
  }

  /** Returns a new record of the component's values. Its arrays are copies. */
  public final <T extends Record> T get(Entity entity, Class<T> component) {
    return get(Entity.bitsOf(entity), component);
  }

  /** As {@link #get(Entity, Class)}. */
  public final <T extends Record> T get(long entity, Class<T> component) {
    return component.cast(core.parts().of(component).require(Kind.COMPONENT).get(entity));
  }

  /** Overwrites, at once, a component that the entity {@link #has}. */
  public final void set(Entity entity, Record component) {
    set(Entity.bitsOf(entity), component);
  }

  /** As {@link #set(Entity, Record)}. */
  public final void set(long entity, Record component) {
    core.parts().ofValue(component).require(Kind.COMPONENT).set(entity, component);
  }

  /** Returns the components that the entity {@link #has}, in the order of their saved names. */
  public final List<Class<? extends Record>> componentsOf(Entity entity) {
    return componentsOf(Entity.bitsOf(entity));
  }

  /** As {@link #componentsOf(Entity)}. */
  public final List<Class<? extends Record>> componentsOf(long entity) {
    return core.componentsOf(entity);
  }

  /**
   * Returns the query for entities with all of these components; with none, for every entity that
   * is not disabled.
   */
  public final Query query(Class<?>... components) {
    return core.queries().enabled().with(components);
  }

  /** Returns a new record of a singleton's values. */
  public final <T extends Record> T singleton(Class<T> type) {
    return type.cast(core.parts().of(type).require(Kind.SINGLETON).get(Part.NOBODY));
  }

  /** Overwrites a singleton at once. */
  public final void setSingleton(Record value) {
    core.parts().ofValue(value).require(Kind.SINGLETON).set(Part.NOBODY, value);
  }

  /** Sends a copy of an event at once. In a system, take the event's generated sender instead. */
  public final void send(Record event) {
    core.events().of(event == null ? null : event.getClass()).send(core, event);
  }

  /** Returns a new list of the events of one type that some reader has yet to see, oldest first. */
  public final <T extends Record> List<T> unread(Class<T> event) {
    return core.events().of(event).unread().stream().map(event::cast).toList();
  }

  /**
   * Stops keeping events for a system that will not run again, and returns whether any was known by
   * this name. If it does run, it starts as a new reader.
   *
   * @param system its job's name, such as {@code "Rules.hurt"}
   */
  public final boolean forgetReader(String system) {
    core.requireNoIteration("forget a reader");
    return core.events().forget(system);
  }

  /**
   * Returns whether it has been further than this: a snapshot's restore took it back, and its fixed
   * groups have not yet run as many ticks as that undid.
   */
  public final boolean isReplaying() {
    return core.events().isReplaying();
  }

  /** Makes the coming ticks count as new, as after a rewind that the player plays on from. */
  public final void endReplay() {
    core.events().endReplay();
  }

  /** Returns where to subscribe to changes of structure. */
  public final Observers observers() {
    return core.listeners();
  }

  /**
   * Sets what parallel systems and schedules run on. At first that is the common {@code
   * ForkJoinPool}, with a thread for each processor.
   *
   * @param threads how many work at once, the calling one included; with 1 the executor is not used
   */
  public final void setThreads(int threads, Executor executor) {
    core.setWorkers(new Workers(executor, threads));
  }

  /** As {@link #setThreads(int, Executor)}, on the common {@code ForkJoinPool}. */
  public final void setThreads(int threads) {
    core.setWorkers(Workers.common(threads));
  }

  /** Attaches an object, such as a texture atlas, for systems and codecs. It is never saved. */
  public final <R> void setResource(Class<R> type, R resource) {
    core.resources().put(type, resource);
  }

  /** Returns the object that {@link #setResource} attached under this type. */
  public final <R> R resource(Class<R> type) {
    return core.resources().get(type);
  }

  /** Returns how much memory its arrays take now. */
  public final MemoryUse memory() {
    return new MemoryUse(core);
  }

  /**
   * Gives back the memory that its entities no longer need, and changes nothing else. Raw lanes and
   * refs are then invalid, as after an update. Refused during iteration, or with calls queued.
   */
  public final void trim() {
    core.trim();
  }

  /** Returns a new snapshot of it, as {@link #capture} fills one. */
  public final Snapshot snapshot() {
    Snapshot snapshot = new Snapshot();
    capture(snapshot);
    return snapshot;
  }

  /** Overwrites a snapshot with its state. Refused during iteration, or with calls queued. */
  public final void capture(Snapshot snapshot) {
    snapshot.capture(core);
  }

  /**
   * Discards the queued calls, and takes the state in a snapshot of this world or another of its
   * kind and schema. Only the observers of a restore are called. Handles that were issued since the
   * capture will be issued again, perhaps to other entities. Refused during iteration.
   */
  public final void restore(Snapshot snapshot) {
    core.restore(snapshot.state());
  }

  /**
   * Returns a hash of the handles, components, saved fields, singletons and edges. It is the same
   * on every JVM and in both kinds of world, whatever the order of rows or of the schema. Refused
   * with calls queued.
   */
  public final long checksum() {
    return Checksum.of(core);
  }

  /**
   * Returns the first difference in what {@link #checksum} covers: by entity index, then by the
   * component's saved name, then by field, with singletons last. The other world must have the same
   * components, and may be of either kind.
   */
  public final Optional<Difference> diff(AnyWorld other) {
    return Optional.ofNullable(Diff.first(core, other.core));
  }

  /** As {@link #diff(AnyWorld)}, against the state in a snapshot. */
  public final Optional<Difference> diff(Snapshot other) {
    return diff(other.toWorld());
  }
}
