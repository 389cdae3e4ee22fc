package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.WorldSchema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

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
  private int openIterations;
  private long rowsVersion;

  public Storage(WorldSchema schema) {
    components = new Components(schema, index);
    tables = new Tables(components, index);
    queue = new CommandQueue(index, tables);
    queries = new Queries(this);
    changes = new Changes(this);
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

  public Resources resources() {
    return resources;
  }

  /** Returns what another package keeps for the life of this world, making it on first use. */
  public <T> T cache(Class<T> type, Supplier<T> factory) {
    return type.cast(caches.computeIfAbsent(type, key -> factory.get()));
  }

  public int queuedCommands() {
    return queue.size();
  }

  /** Returns a number that changes whenever rows may have moved. */
  public long rowsVersion() {
    return rowsVersion;
  }

  public boolean isIterating() {
    return openIterations > 0;
  }

  public void beginIteration() {
    openIterations++;
  }

  public void endIteration() {
    openIterations--;
  }

  public void update() {
    if (isIterating()) {
      throw new EcsException(
          "Cannot update() while a system or a query is iterating, since rows would move under it."
              + " Call update() after the outermost loop.");
    }
    if (queue.size() > 0) {
      rowsVersion++;
      queue.run();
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

  /** Refuses an action on the whole world during iteration or with commands queued. */
  public void requireAtRest(String action) {
    if (isIterating()) {
      throw new EcsException(
          "Cannot "
              + action
              + " while a system or a query is iterating. Do it after the outermost loop.");
    }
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
