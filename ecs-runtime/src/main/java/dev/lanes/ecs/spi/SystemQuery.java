package dev.lanes.ecs.spi;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.Stale;
import dev.lanes.ecs.run.FixedRun;
import dev.lanes.ecs.run.SystemRun;
import dev.lanes.ecs.run.TableRun;
import dev.lanes.ecs.run.TurnRun;
import dev.lanes.ecs.run.Watch;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.slots.FixedQuery;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.tables.TableQuery;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  /** Null in code from the first release, which lists them among the optional ones. */
  private @Nullable List<Class<?>> singletons;

  private List<Class<?>> watched = List.of();
  private List<Class<?>> sparse = List.of();
  private boolean isParallel;
  private boolean hasCommands;
  private boolean revisitsAll;
  private @Nullable Class<?> event;
  private boolean skipsReplays;
  private boolean takesTurns;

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

  /** Sets the {@code @Maybe} components, which the schema must list too. */
  public SystemQuery maybe(Class<?>... components) {
    optional = List.of(components);
    return this;
  }

  /** Sets the singletons that it takes, and so says that those of {@link #maybe} are none. */
  public SystemQuery singletons(Class<?>... types) {
    singletons = List.of(types);
    return this;
  }

  /** Sets all that were sparse when it was compiled, among those that it names or reaches. */
  public SystemQuery sparse(Class<?>... components) {
    sparse = List.of(components);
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

  /** Says that every row counts as {@code changed} after a restore. */
  public SystemQuery revisitAll() {
    revisitsAll = true;
    return this;
  }

  /** Says that it visits no entity, and is called once for each run. */
  public SystemQuery once() {
    takesTurns = true;
    return this;
  }

  /** Says that it is called for each event of a type. */
  public SystemQuery reads(Class<?> type, boolean replays) {
    event = type;
    skipsReplays = !replays;
    return once();
  }

  /** Returns a reader's job, for which events are kept from the moment that it is scheduled. */
  public Job reader(Job job) {
    return Internals.prepared(
        job,
        world -> {
          Core core = Internals.core(world);
          run(core);
          core.events()
              .of(Objects.requireNonNull(event))
              .cursor(system, this, skipsReplays)
              .schedule();
        });
  }

  /** Starts the loop of a system that visits no entity. */
  @SuppressWarnings("unchecked") // it has said that it takes turns
  public BatchLoop<Turns> beginTurns(AnyWorld world) {
    return (BatchLoop<Turns>) beginRun(Internals.core(world));
  }

  /** Starts a loop over whole archetypes. */
  public Loop begin(World world) {
    Core core = Internals.core(world);
    if (core.isShared()) {
      synchronized (core) {
        return query(core);
      }
    }
    TableQuery query = query(core);
    core.beginIteration();
    return query;
  }

  /** Starts a loop over batches. */
  @SuppressWarnings("unchecked") // a World's queries are of tables
  public BatchLoop<Batch> beginBatches(World world) {
    return (BatchLoop<Batch>) beginRun(Internals.core(world));
  }

  /** Starts a loop over the slots of a world that is fixed. */
  @SuppressWarnings("unchecked") // a fixed world's queries are of slots
  public BatchLoop<SlotBatch> beginSlots(AnyWorld world) {
    return (BatchLoop<SlotBatch>) beginRun(Internals.core(world));
  }

  /** Returns a schedule's world as the one kind that this system runs on, or refuses it. */
  public <W extends AnyWorld> W require(AnyWorld world, Class<W> kind) {
    if (!kind.isInstance(world)) {
      throw new EcsException(
          "%s runs only on a %s, because of its parameters or filters. Schedule it on one."
              .formatted(system, kind.getSimpleName()));
    }
    return kind.cast(world);
  }

  private BatchLoop<?> beginRun(Core core) {
    if (core.isShared()) {
      synchronized (core) {
        return run(core).begin();
      }
    }
    return run(core).begin();
  }

  private TableQuery query(Core core) {
    if (core.queries().ofSystem(key) instanceof TableQuery known) {
      return known;
    }
    TableQuery query = (TableQuery) resolve(core);
    if (query.filtersRows()) {
      throw TableRun.nowFiltersRows(system);
    }
    core.queries().setOfSystem(key, query);
    return query;
  }

  private SystemRun<?> run(Core core) {
    return core.queries().ofSystem(key) instanceof SystemRun<?> known ? known : newRun(core);
  }

  private SystemRun<?> newRun(Core core) {
    Query query = resolve(core);
    if (takesTurns) {
      SystemRun<?> turns =
          new TurnRun(
              core,
              () ->
                  event == null ? null : core.events().of(event).cursor(system, this, skipsReplays),
              hasCommands);
      core.queries().setOfSystem(key, turns);
      return turns;
    }
    Watch watch =
        new Watch(system, watched.stream().<Part<?, ?>>map(core.parts()::of).toList(), revisitsAll);
    SystemRun<?> run =
        query instanceof TableQuery tables
            ? new TableRun(
                tables,
                watch,
                isParallel,
                sparse.stream().noneMatch(type -> is(core, type, Trait.TRACKED)),
                hasCommands)
            : new FixedRun((FixedQuery) query, watch, isParallel, hasCommands);
    core.queries().setOfSystem(key, run);
    return run;
  }

  private Query resolve(Core core) {
    Query query = find(core);
    Stream.of(all, none, any, optional)
        .flatMap(List::stream)
        .filter(type -> is(core, type, Trait.SPARSE) != sparse.contains(type))
        .forEach(
            type -> {
              throw Stale.refusal(
                  "%s of %s has become %s"
                      .formatted(
                          type.getSimpleName(),
                          system,
                          sparse.contains(type) ? "dense" : "sparse"));
            });
    if (singletons != null) {
      singletons.forEach(type -> requireKind(core, type, Kind.SINGLETON));
      optional.forEach(type -> requireKind(core, type, Kind.COMPONENT));
    }
    return query;
  }

  private static boolean is(Core core, Class<?> type, Trait trait) {
    return core.parts().of(type).binding().traits().contains(trait);
  }

  private void requireKind(Core core, Class<?> type, Kind compiled) {
    Part<?, ?> part = core.parts().of(type);
    if (part.kind() != compiled) {
      throw Stale.refusal(
          "%s of %s has become %s".formatted(part.binding().name(), system, part.kind().one()));
    }
  }

  private Query find(Core core) {
    try {

      Objects.requireNonNullElse(singletons, List.<Class<?>>of()).forEach(core.parts()::of);
      BitSet named = new BitSet();
      optional.forEach(type -> named.set(core.parts().of(type).id()));
      Query query = core.queries().enabled().showing(named).with(array(all)).without(array(none));
      return any.isEmpty() ? query : query.anyOf(array(any));
    } catch (EcsException unknown) {
      throw new EcsException(system + " cannot run on this world. " + unknown.getMessage());
    }
  }

  private static Class<?>[] array(List<Class<?>> types) {
    return types.toArray(new Class<?>[0]);
  }

  /** Returns the system's job, knowing why it has no kernel. */
  public Job scalar(Job job, String obstacle) {
    return Internals.explained(job, obstacle);
  }
}
