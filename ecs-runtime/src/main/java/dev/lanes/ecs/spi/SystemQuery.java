package dev.lanes.ecs.spi;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.run.SystemRun;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.TableQuery;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The filter of one {@code @ForEach} method. It is built once, by methods that change it and return
 * it. A world finds its query by an array index.
 */
public final class SystemQuery {
  private static final AtomicInteger NEXT_KEY = new AtomicInteger();

  private final int key = NEXT_KEY.getAndIncrement();
  private final String system;
  private final List<Class<?>> all;
  private List<Class<?>> none = List.of();
  private List<Class<?>> any = List.of();
  private List<Class<?>> optional = List.of();
  private List<Class<?>> watched = List.of();
  private boolean isParallel;
  private boolean hasCommands;

  private SystemQuery(String system, List<Class<?>> all) {
    this.system = system;
    this.all = all;
  }

  /** Starts the filter of the named system that needs all of these components and relations. */
  public static SystemQuery of(String system, Class<?>... components) {
    return new SystemQuery(system, List.of(components));
  }

  /** Sets those of {@code without}. */
  public SystemQuery without(Class<?>... components) {
    none = List.of(components);
    return this;
  }

  /** Sets those of {@code anyOf}. */
  public SystemQuery anyOf(Class<?>... components) {
    any = List.of(components);
    return this;
  }

  /** Sets the {@code @Maybe} components and the singletons, which the schema must list too. */
  public SystemQuery maybe(Class<?>... components) {
    optional = List.of(components);
    return this;
  }

  /** Sets those of {@code changed}. */
  public SystemQuery changed(Class<?>... components) {
    watched = List.of(components);
    return this;
  }

  /** Says that the system is {@code parallel}. */
  public SystemQuery parallel() {
    isParallel = true;
    return this;
  }

  /** Says that the system takes {@code Commands}. */
  public SystemQuery commands() {
    hasCommands = true;
    return this;
  }

  /** Starts a loop over whole archetypes. */
  public Loop begin(World world) {
    Storage storage = Internals.storage(world);
    if (storage.isShared()) {
      synchronized (storage) {
        return query(world, storage);
      }
    }
    TableQuery query = query(world, storage);
    storage.beginIteration();
    return query;
  }

  /** Starts a loop over batches. */
  public BatchLoop beginBatches(World world) {
    Storage storage = Internals.storage(world);
    if (storage.isShared()) {
      synchronized (storage) {
        return run(world, storage).begin();
      }
    }
    return run(world, storage).begin();
  }

  private TableQuery query(World world, Storage storage) {
    if (storage.queries().ofSystem(key) instanceof TableQuery known) {
      return known;
    }
    TableQuery query = resolve(world, storage);
    storage.queries().setOfSystem(key, query);
    return query;
  }

  private SystemRun run(World world, Storage storage) {
    return storage.queries().ofSystem(key) instanceof SystemRun known
        ? known
        : newRun(world, storage);
  }

  private SystemRun newRun(World world, Storage storage) {
    TableQuery query = resolve(world, storage);
    List<ComponentStore<?, ?>> stores =
        watched.stream().<ComponentStore<?, ?>>map(storage.components()::of).toList();
    SystemRun run = new SystemRun(query, stores, isParallel, hasCommands);
    storage.queries().setOfSystem(key, run);
    return run;
  }

  private TableQuery resolve(World world, Storage storage) {
    try {
      optional.forEach(storage.components()::of);
      Query query = world.query(array(all)).without(array(none));
      return (TableQuery) (any.isEmpty() ? query : query.anyOf(array(any)));
    } catch (EcsException unknown) {
      throw new EcsException(system + " cannot run on this world. " + unknown.getMessage());
    }
  }

  private static Class<?>[] array(List<Class<?>> types) {
    return types.toArray(new Class<?>[0]);
  }
}
