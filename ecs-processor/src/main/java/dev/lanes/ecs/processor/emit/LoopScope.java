package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.model.SystemModel.Role;
import dev.lanes.ecs.processor.plan.Pool;
import dev.lanes.ecs.processor.plan.RowSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The variables of one system's loop. The user's parameters choose their names first. */
final class LoopScope {
  private final ClassName owner;
  private final SystemModel system;
  private final NameAllocator allocator;
  private final Map<Object, String> names = new HashMap<>();

  LoopScope(ClassName owner, SystemModel system, NameAllocator allocator) {
    this.owner = owner;
    this.system = system;
    this.allocator = allocator;
    for (Parameter parameter : system.parameters()) {
      if (parameter.role() != Role.WORLD) {
        names.put(parameter, allocator.newName(parameter.name()));
      }
    }
  }

  ClassName owner() {
    return owner;
  }

  SystemModel system() {
    return system;
  }

  /** Returns the system's name in timings and errors. */
  String label() {
    return owner.simpleName() + "." + system.name();
  }

  /** Returns the variable for a parameter of the user's method. */
  String of(Parameter parameter) {
    return parameter.role() == Role.WORLD
        ? local("world")
        : names.getOrDefault(parameter, parameter.name());
  }

  String of(Pool pool) {
    Parameter parameter = pool.parameter();
    return local(parameter == null ? "written" : of(parameter) + "Pool");
  }

  /** Returns the loop's own variable of this name, or of a near one if the user has taken it. */
  String local(String name) {
    return names.computeIfAbsent(name, key -> allocator.newName(name));
  }

  /** Returns the parameters of the public method. */
  List<ParameterSpec> callerParameters() {
    return callerParameters(system.worlds().type());
  }

  /** Returns the parameters of the method that runs it on one kind of world. */
  List<ParameterSpec> callerParameters(Medium medium) {
    return medium == Medium.LANES ? callerParameters(RuntimeTypes.WORLD) : callerParameters();
  }

  private List<ParameterSpec> callerParameters(ClassName world) {
    List<ParameterSpec> parameters = new ArrayList<>();
    parameters.add(ParameterSpec.builder(world, local("world")).build());
    if (!system.isStatic()) {
      parameters.add(ParameterSpec.builder(owner, local("receiver")).build());
    }
    for (Parameter passed : system.passed()) {
      parameters.add(ParameterSpec.builder(passed.type(), of(passed)).build());
    }
    return parameters;
  }

  /** Returns the parameters of a method that loops over one archetype, or one batch. */
  List<ParameterSpec> rowsParameters(RowSource source) {
    List<ParameterSpec> parameters = callerParameters(source.medium());
    if (source == RowSource.SLOT_RUNS || source.takesTurns()) {
      ClassName batch = source.takesTurns() ? RuntimeTypes.TURNS : RuntimeTypes.SLOT_BATCH;
      parameters.add(0, ParameterSpec.builder(batch, local("batch")).build());
      return parameters;
    }
    if (!system.takesSparse() && system.parameters().stream().noneMatch(Parameter::needsWorld)) {
      parameters.remove(0);
    }
    parameters.add(
        0,
        source != RowSource.ARCHETYPES
            ? ParameterSpec.builder(RuntimeTypes.BATCH, local("batch")).build()
            : ParameterSpec.builder(RuntimeTypes.ARCHETYPE, local("archetype")).build());
    return parameters;
  }

  /** Returns the parameters that a caller may leave out, by the names that they have here. */
  Set<String> spawners() {
    return system.parameters().stream()
        .filter(parameter -> parameter.role() == Role.SPAWNER)
        .map(this::of)
        .collect(Collectors.toSet());
  }
}
