package dev.lanes.ecs.processor.plan;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.body.Body;
import dev.lanes.ecs.processor.model.Identifiers;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.plan.Binding.Presence;
import dev.lanes.ecs.processor.plan.Pool.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plans the loops of one system. */
public final class LoopPlanner {
  /**
   * HotSpot cannot remove a ref that may be null, so each mix of present and absent gets its own
   * row loop. That doubles the code each time; further parameters are tested per row.
   */
  static final int MAX_SPECIALISED_OPTIONALS = 3;

  private final SystemModel system;
  private final KernelPlanner kernels;

  private LoopPlanner(SystemModel system, @Nullable Body body) {
    this.system = system;
    kernels = new KernelPlanner(system, body);
  }

  /** With no body, every loop is scalar. */
  public static SystemPlan plan(SystemModel system, @Nullable Body body) {
    LoopPlanner planner = new LoopPlanner(system, body);
    List<LoopPlan> loops =
        switch (system.worlds()) {
          case ANY -> List.of(planner.overLanes(), planner.overSlots());
          case GROWING -> List.of(planner.overLanes());
          case FIXED -> List.of(planner.overSlots());
        };
    return new SystemPlan(system, loops, planner.kernels.verdict());
  }

  /** Returns the most kernels that a system can get. */
  public static int mostKernels(SystemModel system) {
    long optionals = system.parameters().stream().filter(Parameter::optional).count();
    return 1 << Math.min(optionals, MAX_SPECIALISED_OPTIONALS);
  }

  private LoopPlan overSlots() {
    RowSource source = system.takesTurns() ? RowSource.SLOT_TURNS : RowSource.SLOT_RUNS;
    return new LoopPlan(source, rows(system.name() + "Slots", source, Map.of()));
  }

  private LoopPlan overLanes() {
    RowSource source = laneSource();
    List<Parameter> optionals =
        system.parameters().stream()
            .filter(parameter -> parameter.optional() && !isSparse(parameter.component()))
            .limit(MAX_SPECIALISED_OPTIONALS)
            .toList();
    return new LoopPlan(source, visit(system.name() + "Rows", source, optionals, Map.of()));
  }

  private RowSource laneSource() {
    if (system.takesTurns()) {
      return RowSource.TURNS;
    }
    if (system.filtersRows() || system.filtersBySparse()) {
      return RowSource.LISTS;
    }
    return system.isParallel() || system.isBuffered() ? RowSource.RANGES : RowSource.ARCHETYPES;
  }

  private Visit visit(
      String name, RowSource source, List<Parameter> undecided, Map<Parameter, Presence> decided) {
    if (undecided.isEmpty()) {
      return rows(name, source, decided);
    }
    Parameter next = undecided.get(0);
    List<Parameter> rest = undecided.subList(1, undecided.size());
    String withName = name + "With" + Identifiers.capitalize(next.name());
    return new Visit.Fork(
        next,
        visit(withName, source, rest, with(decided, next, Presence.ALWAYS)),
        visit(name, source, rest, with(decided, next, Presence.NEVER)));
  }

  private Visit.Rows rows(String name, RowSource source, Map<Parameter, Presence> decided) {
    List<Binding> bindings =
        system.parameters().stream()
            .map(each -> bind(each, source, decided.getOrDefault(each, untested(each, source))))
            .toList();
    ClassName returned = system.returned();
    Pool written = returned == null ? null : new Pool(returned, null, ownOrigin(returned, source));
    return new Visit.Rows(name, source, bindings, written, kernels.plan(source, bindings));
  }

  private Presence untested(Parameter parameter, RowSource source) {
    if (!parameter.optional()) {
      return Presence.ALWAYS;
    }
    if (source == RowSource.SLOT_RUNS) {
      return Presence.WITH_ROW;
    }
    return isSparse(parameter.component()) ? Presence.WITH_SPARSE_ROW : Presence.WITH_POOL;
  }

  private Binding bind(Parameter parameter, RowSource source, Presence presence) {
    ClassName component = parameter.component();
    if (component == null || presence == Presence.NEVER) {
      return new Binding(parameter, presence, null);
    }
    Origin origin = ownOrigin(component, source);
    if (presence == Presence.WITH_POOL) {
      origin = Origin.ARCHETYPE_OR_NULL;
    } else if (component.equals(system.event())) {
      origin = Origin.EVENTS;
    } else if (parameter.isSingleton() && source.medium() == Medium.LANES) {
      origin = Origin.SINGLETON;
    }
    return new Binding(parameter, presence, new Pool(component, parameter, origin));
  }

  /** Returns the origin of a pool that is known to be there. */
  private Origin ownOrigin(ClassName component, RowSource source) {
    if (source.medium() == Medium.LANES && isSparse(component)) {
      return Origin.SPARSE;
    }
    return switch (source) {
      case ARCHETYPES -> Origin.CALLER;
      case RANGES, LISTS -> Origin.ARCHETYPE;
      case SLOT_RUNS, SLOT_TURNS -> Origin.FIXED_WORLD;
      case TURNS -> Origin.SINGLETON;
    };
  }

  private boolean isSparse(@Nullable ClassName component) {
    return component != null && system.sparse().contains(component);
  }

  private static Map<Parameter, Presence> with(
      Map<Parameter, Presence> decided, Parameter parameter, Presence presence) {
    Map<Parameter, Presence> more = new HashMap<>(decided);
    more.put(parameter, presence);
    return more;
  }
}
