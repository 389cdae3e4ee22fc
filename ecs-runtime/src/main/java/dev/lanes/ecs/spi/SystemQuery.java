package dev.lanes.ecs.spi;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.TableQuery;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The filter of one {@code @ForEach} method. A world finds its query by an array index. */
public final class SystemQuery {
  private static final AtomicInteger NEXT_KEY = new AtomicInteger();

  private final int key = NEXT_KEY.getAndIncrement();
  private final String system;
  private final List<Class<?>> all;
  private final List<Class<?>> none;
  private final List<Class<?>> any;
  private final List<Class<?>> optional;

  private SystemQuery(
      String system,
      List<Class<?>> all,
      List<Class<?>> none,
      List<Class<?>> any,
      List<Class<?>> optional) {
    this.system = system;
    this.all = all;
    this.none = none;
    this.any = any;
    this.optional = optional;
  }

  /** Returns the filter of the named system that needs all of these components. */
  public static SystemQuery of(String system, Class<?>... components) {
    return new SystemQuery(system, List.of(components), List.of(), List.of(), List.of());
  }

  /** Returns this filter with the components of {@code without}. */
  public SystemQuery without(Class<?>... components) {
    return new SystemQuery(system, all, List.of(components), any, optional);
  }

  /** Returns this filter with the components of {@code anyOf}. */
  public SystemQuery anyOf(Class<?>... components) {
    return new SystemQuery(system, all, none, List.of(components), optional);
  }

  /** Returns this filter with the {@code @Maybe} components, which the schema must list too. */
  public SystemQuery maybe(Class<?>... components) {
    return new SystemQuery(system, all, none, any, List.of(components));
  }

  /** Starts a loop over a world. */
  public Loop begin(World world) {
    Storage storage = Internals.storage(world);
    TableQuery query = storage.queries().ofSystem(key);
    if (query == null) {
      query = resolve(world, storage);
      storage.queries().setOfSystem(key, query);
    }
    storage.beginIteration();
    return query;
  }

  private TableQuery resolve(World world, Storage storage) {
    try {
      storage.components().mask(array(optional));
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
