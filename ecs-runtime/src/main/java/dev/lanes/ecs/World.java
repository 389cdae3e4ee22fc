package dev.lanes.ecs;

import dev.lanes.ecs.persist.image.Template;
import dev.lanes.ecs.storage.Changes;
import dev.lanes.ecs.storage.EdgeView;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Kind;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Entities and their components. One thread owns a world.
 *
 * <p>{@code spawn}, {@code despawn}, {@code add}, {@code remove}, {@code relate} and {@code
 * unrelate} are queued until {@link #update()} and apply in call order. Each is checked when
 * called, against the state that the queue will produce; a refused call throws {@link EcsException}
 * and changes nothing. {@link #isAlive}, {@link #size()} and {@link #entities()} follow those calls
 * at once. Everything else sees the last {@code update()}.
 *
 * <p>A method that takes a {@code long} takes an entity's {@link Entity#bits()}.
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public final class World {
  static {
    Internals.open(world -> world.storage);
  }

  private final Storage storage;
  private final Changes changes;

  /** Makes an empty world, as the generated {@code newWorld()} does. */
  public World(WorldSchema schema) {
    storage = new Storage(schema);
    changes = storage.changes();
  }

  /** Returns the schema. */
  public WorldSchema schema() {
    return storage.components().schema();
  }

  /** Queues a new entity with a copy of these components, and returns its handle at once. */
  public Entity spawn(Record... components) {
    return Handles.entity(changes.spawn(components));
  }

  /** As {@link #spawn}, with the default value of each component. */
  public Entity spawnDefaults(Class<?>... components) {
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
  public Entity spawnCopy(Entity original, Record... overrides) {
    return Handles.entity(Template.spawnCopy(storage, original, overrides));
  }

  /**
   * Queues the end of an entity, whose data can be read until {@link #update()}. A second call
   * before then does nothing; a stale handle is refused.
   */
  public void despawn(Entity entity) {
    despawn(Entity.bitsOf(entity));
  }

  /** As {@link #despawn(Entity)}. */
  public void despawn(long entity) {
    changes.despawn(entity);
  }

  /** As {@link #despawn(Entity)}, but returns false if the entity is not alive. */
  public boolean tryDespawn(@Nullable Entity entity) {
    return tryDespawn(Entity.bitsOf(entity));
  }

  /** As {@link #tryDespawn(Entity)}. */
  public boolean tryDespawn(long entity) {
    return changes.tryDespawn(entity);
  }

  /** Queues adding a copy of a component. The entity must be alive, and not be due to have it. */
  public void add(Entity entity, Record component) {
    add(Entity.bitsOf(entity), component);
  }

  /** As {@link #add(Entity, Record)}. */
  public void add(long entity, Record component) {
    changes.add(entity, component);
  }

  /**
   * As {@link #add(Entity, Record)}, but returns false if the entity is not alive or will have the
   * component. A value that doesn't fit its field is still refused with an exception.
   */
  public boolean tryAdd(@Nullable Entity entity, Record component) {
    return tryAdd(Entity.bitsOf(entity), component);
  }

  /** As {@link #tryAdd(Entity, Record)}. */
  public boolean tryAdd(long entity, Record component) {
    return changes.tryAdd(entity, component);
  }

  /** As {@link #add(Entity, Record)}, with the component's default value. */
  public void addDefault(Entity entity, Class<? extends Record> component) {
    addDefault(Entity.bitsOf(entity), component);
  }

  /** As {@link #addDefault(Entity, Class)}. */
  public void addDefault(long entity, Class<? extends Record> component) {
    changes.addDefault(entity, component);
  }

  /** As {@link #tryAdd(Entity, Record)}, with the component's default value. */
  public boolean tryAddDefault(@Nullable Entity entity, Class<? extends Record> component) {
    return tryAddDefault(Entity.bitsOf(entity), component);
  }

  /** As {@link #tryAddDefault(Entity, Class)}. */
  public boolean tryAddDefault(long entity, Class<? extends Record> component) {
    return changes.tryAddDefault(entity, component);
  }

  /** Queues removing a component. The entity must be alive, and be due to have it. */
  public void remove(Entity entity, Class<? extends Record> component) {
    remove(Entity.bitsOf(entity), component);
  }

  /** As {@link #remove(Entity, Class)}. */
  public void remove(long entity, Class<? extends Record> component) {
    changes.remove(entity, component);
  }

  /**
   * As {@link #remove(Entity, Class)}, but returns false if the entity is not alive or won't have
   * the component.
   */
  public boolean tryRemove(@Nullable Entity entity, Class<? extends Record> component) {
    return tryRemove(Entity.bitsOf(entity), component);
  }

  /** As {@link #tryRemove(Entity, Class)}. */
  public boolean tryRemove(long entity, Class<? extends Record> component) {
    return changes.tryRemove(entity, component);
  }

  /**
   * Queues an edge, with a copy of its payload. Both entities must be alive and not be due to have
   * it. For an exclusive relation it replaces the source's other edge; for an acyclic one it must
   * not close a cycle.
   */
  public void relate(Entity source, Record relation, Entity target) {
    relate(Entity.bitsOf(source), relation, Entity.bitsOf(target));
  }

  /** As {@link #relate(Entity, Record, Entity)}. */
  public void relate(long source, Record relation, long target) {
    storage.edgeChanges().relate(source, relation, target);
  }

  /** As {@link #relate(Entity, Record, Entity)}, but returns false if that refuses the edge. */
  public boolean tryRelate(@Nullable Entity source, Record relation, @Nullable Entity target) {
    return tryRelate(Entity.bitsOf(source), relation, Entity.bitsOf(target));
  }

  /** As {@link #tryRelate(Entity, Record, Entity)}. */
  public boolean tryRelate(long source, Record relation, long target) {
    return storage.edgeChanges().tryRelate(source, relation, target);
  }

  /** Queues removing an edge. The source must be alive, and be due to have it. */
  public void unrelate(Entity source, Class<? extends Record> relation, Entity target) {
    unrelate(Entity.bitsOf(source), relation, Entity.bitsOf(target));
  }

  /** As {@link #unrelate(Entity, Class, Entity)}. */
  public void unrelate(long source, Class<? extends Record> relation, long target) {
    storage.edgeChanges().unrelate(source, relation, target);
  }

  /** As {@link #unrelate(Entity, Class, Entity)}, but returns false if that would refuse. */
  public boolean tryUnrelate(
      @Nullable Entity source, Class<? extends Record> relation, @Nullable Entity target) {
    return tryUnrelate(Entity.bitsOf(source), relation, Entity.bitsOf(target));
  }

  /** As {@link #tryUnrelate(Entity, Class, Entity)}. */
  public boolean tryUnrelate(long source, Class<? extends Record> relation, long target) {
    return storage.edgeChanges().tryUnrelate(source, relation, target);
  }

  /** Calls {@link #tryDespawn(Entity)} on each match, and returns how many that despawned. */
  public int despawnAll(Query query) {
    return storage.own(query).count(changes::tryDespawn);
  }

  /** Calls {@link #tryAdd(Entity, Record)} on each match, and returns how many gain it. */
  public int addAll(Query query, Record component) {
    storage.components().ofValue(component).require(Kind.COMPONENT);
    return storage.own(query).count(entity -> changes.tryAdd(entity, component));
  }

  /** Calls {@link #tryRemove(Entity, Class)} on each match, and returns how many lose it. */
  public int removeAll(Query query, Class<? extends Record> component) {
    storage.components().of(component).require(Kind.COMPONENT);
    return storage.own(query).count(entity -> changes.tryRemove(entity, component));
  }

  /** Despawns every live entity, new ones too. Singletons, resources and observers stay. */
  public void clear() {
    changes.despawnAll();
  }

  /**
   * Applies the queued calls in order, then despawns by cascade, calling {@link #observers} on the
   * way. Refused while a system or a query is iterating, or from an observer.
   */
  public void update() {
    storage.update();
  }

  /** Returns whether the entity has been spawned and not despawned. False for null. */
  public boolean isAlive(@Nullable Entity entity) {
    return isAlive(Entity.bitsOf(entity));
  }

  /** As {@link #isAlive(Entity)}. */
  public boolean isAlive(long entity) {
    return storage.index().isAlive(entity);
  }

  /** Returns how many entities are alive. */
  public int size() {
    return storage.index().aliveCount();
  }

  /** Returns a new list of the entities that are alive, in index order. */
  public List<Entity> entities() {
    return storage.index().alive();
  }

  /** Returns whether the entity had this component at the last update. False if stale or null. */
  public boolean has(@Nullable Entity entity, Class<? extends Record> component) {
    return has(Entity.bitsOf(entity), component);
  }

  /** As {@link #has(Entity, Class)}. */
  public boolean has(long entity, Class<? extends Record> component) {
    return storage.components().of(component).has(entity);
  }

  /** Returns a new record of the component's values. Its arrays are copies. */
  public <T extends Record> T get(Entity entity, Class<T> component) {
    return get(Entity.bitsOf(entity), component);
  }

  /** As {@link #get(Entity, Class)}. */
  public <T extends Record> T get(long entity, Class<T> component) {
    return component.cast(storage.components().of(component).get(entity));
  }

  /** Overwrites, at once, a component that the entity {@link #has}. */
  public void set(Entity entity, Record component) {
    set(Entity.bitsOf(entity), component);
  }

  /** As {@link #set(Entity, Record)}. */
  public void set(long entity, Record component) {
    storage.components().ofValue(component).set(entity, component);
  }

  /** Returns the components that the entity {@link #has}, in the order of their saved names. */
  public List<Class<? extends Record>> componentsOf(Entity entity) {
    return componentsOf(Entity.bitsOf(entity));
  }

  /** As {@link #componentsOf(Entity)}. */
  public List<Class<? extends Record>> componentsOf(long entity) {
    return storage.componentsOf(entity);
  }

  /** Returns the query for entities with all of these components; with none, for every entity. */
  public Query query(Class<?>... components) {
    return storage.queries().everything().with(components);
  }

  /** Returns a new list of a source's targets, in the order related. */
  public List<Entity> targets(Entity source, Class<? extends Record> relation) {
    List<Entity> targets = new ArrayList<>();
    links(relation)
        .forEachTarget(Entity.bitsOf(source), target -> targets.add(Handles.entity(target)));
    return targets;
  }

  /** Returns a new list of a target's sources, in the order related. */
  public List<Entity> sources(Entity target, Class<? extends Record> relation) {
    List<Entity> sources = new ArrayList<>();
    links(relation)
        .forEachSource(Entity.bitsOf(target), source -> sources.add(Handles.entity(source)));
    return sources;
  }

  /** Returns a relation's edges, to test, walk and read with no garbage. It is always valid. */
  public <T extends Record> Links<T> links(Class<T> relation) {
    return EdgeView.of(storage, relation);
  }

  /** Returns a new record of a singleton's values. */
  public <T extends Record> T singleton(Class<T> type) {
    return type.cast(storage.components().of(type).require(Kind.SINGLETON).ownLanes().get(0));
  }

  /** Overwrites a singleton at once. */
  public void setSingleton(Record value) {
    storage.components().ofValue(value).require(Kind.SINGLETON).ownLanes().set(0, value);
  }

  /** Returns where to subscribe to changes of structure. */
  public Observers observers() {
    return storage.listeners();
  }

  /**
   * Sets what parallel systems and schedules run on. At first that is the common {@code
   * ForkJoinPool}, with a thread for each processor.
   *
   * @param threads how many work at once, the calling one included; with 1 the executor is not used
   */
  public void setThreads(int threads, Executor executor) {
    storage.setWorkers(new Workers(executor, threads));
  }

  /** As {@link #setThreads(int, Executor)}, on the common {@code ForkJoinPool}. */
  public void setThreads(int threads) {
    storage.setWorkers(Workers.common(threads));
  }

  /** Attaches an object, such as a texture atlas, for systems and codecs. It is never saved. */
  public <R> void setResource(Class<R> type, R resource) {
    storage.resources().put(type, resource);
  }

  /** Returns the object that {@link #setResource} attached under this type. */
  public <R> R resource(Class<R> type) {
    return storage.resources().get(type);
  }
}
