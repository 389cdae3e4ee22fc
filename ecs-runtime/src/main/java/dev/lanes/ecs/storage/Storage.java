package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.WorldSchema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts of one world, and the rule that its rows don't move during iteration. */
public final class Storage {
  private final EntityIndex index = new EntityIndex();
  private final Resources resources = new Resources();
  private final Components components;
  private final Tables tables;
  private final CommandQueue queue;
  private final Queries queries;
  private final Changes changes;
  private final Map<Class<?>, Object> caches = new HashMap<>();
  private final EdgeChanges edgeChanges;
  private final Listeners listeners = new Listeners(this);
  private final Update update;
  private @Nullable Workers workers;
  private boolean isShared;
  private int openIterations;
  private long rowsVersion;

  public Storage(WorldSchema schema) {
    components = new Components(schema, index);
    tables = new Tables(components, index);
    queue = new CommandQueue(index, tables);
    queries = new Queries(this);
    changes = new Changes(this);
    edgeChanges = new EdgeChanges(this);
    update = new Update(this);
  }

  public EntityIndex index() {
    return index;
  }

  public Components components() {
    return components;
  }

  public Tables tables() {
    return tables;
  }

  public Queries queries() {
    return queries;
  }

  public Changes changes() {
    return changes;
  }

  public EdgeChanges edgeChanges() {
    return edgeChanges;
  }

  public Listeners listeners() {
    return listeners;
  }

  public Workers workers() {
    Workers known = workers;
    if (known == null) {
      known = Workers.common(Runtime.getRuntime().availableProcessors());
      workers = known;
    }
    return known;
  }

  public void setWorkers(Workers replacement) {
    workers = replacement;
  }

  /** Returns a query of this world, or refuses any other. */
  @SuppressWarnings("ReferenceEquality")
  public TableQuery own(Query query) {
    if (query instanceof TableQuery tables && tables.storage() == this) {
      return tables;
    }
    throw new EcsException("The query is of another world. Pass one from world.query(...).");
  }

  public Resources resources() {
    return resources;
  }

  /** Returns what another package keeps for the life of this world, making it on first use. */
  public synchronized <T> T cache(Class<T> type, Supplier<T> factory) {
    return type.cast(caches.computeIfAbsent(type, key -> factory.get()));
  }

  /** Returns a number that changes whenever rows may have moved. */
  public long rowsVersion() {
    return rowsVersion;
  }

  public boolean isIterating() {
    return openIterations > 0;
  }

  public void beginIteration() {
    if (!isShared) {
      openIterations++;
    }
  }

  public void endIteration() {
    if (!isShared) {
      openIterations--;
    }
  }

  /** Returns whether other threads may be at work on it. Its structure is then fixed. */
  public boolean isShared() {
    return isShared;
  }

  /** Lets other threads in, within an iteration of the owner's that stands for all of theirs. */
  public void beginSharing() {
    queries.catchUp();
    isShared = true;
  }

  public void endSharing() {
    isShared = false;
  }

  public void update() {
    if (isIterating()) {
      throw new EcsException(
          "Cannot update() while a system or a query is iterating, or from an observer, since rows"
              + " would move under it. Call update() after the outermost loop.");
    }
    if (queue.size() > 0) {
      rowsVersion++;
      if (update.isNeeded()) {
        update.run();
      } else {
        queue.run();
      }
    }
  }

  public List<Class<? extends Record>> componentsOf(long entity) {
    if (!index.isCurrent(entity)) {
      throw Refusals.notAlive("list the components of", entity, "", index);
    }
    int table = EntityIndex.table(index.place(entity));
    return table < 0 ? List.of() : tables.get(table).components();
  }

  /** Returns the table that held an entity at the last update, or refuses the action. */
  public Table tableOf(long entity, String action) {
    int table = EntityIndex.table(index.place(entity));
    if (table < 0) {
      throw Refusals.notPlaced(action, entity, index);
    }
    return tables.get(table);
  }

  public void requireNoIteration(String action) {
    if (isIterating()) {
      throw new EcsException(
          "Cannot "
              + action
              + " while a system or a query is iterating, or from an observer. Do it after the outermost loop.");
    }
  }

  /** Refuses an action on the whole world during iteration or with commands queued. */
  public void requireAtRest(String action) {
    requireNoIteration(action);
    if (queue.size() > 0) {
      throw new EcsException(
          "Cannot "
              + action
              + " while spawn, despawn, add or remove calls are queued, since they would be lost."
              + " Call update() first.");
    }
  }

  void rowsReplaced() {
    rowsVersion++;
  }

  CommandQueue queue() {
    return queue;
  }
}
