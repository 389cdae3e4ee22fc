package dev.lanes.ecs;

import dev.lanes.ecs.persist.image.Template;
import dev.lanes.ecs.storage.Changes;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Storage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Entities and their components. One thread owns a world.
 *
 * <p>{@code spawn}, {@code despawn}, {@code add} and {@code remove} are queued until {@link
 * #update()} and apply in call order. Each is checked when called, against the state that the queue
 * will produce; a refused call throws {@link EcsException} and changes nothing. {@link #isAlive},
 * {@link #size()} and {@link #entities()} follow those calls at once. Everything else sees the last
 * {@code update()}.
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
   * fields are copied too. A reference to the original becomes one to the clone; others are kept. A
   * field with a codec is copied through it, and any other object is shared.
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

  /** Applies the queued calls in order. Refused while a system or a query is iterating. */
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

  /** Attaches an object, such as a texture atlas, for systems and codecs. It is never saved. */
  public <R> void setResource(Class<R> type, R resource) {
    storage.resources().put(type, resource);
  }

  /** Returns the object that {@link #setResource} attached under this type. */
  public <R> R resource(Class<R> type) {
    return storage.resources().get(type);
  }
}
