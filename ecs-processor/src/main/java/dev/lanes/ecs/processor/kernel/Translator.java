package dev.lanes.ecs.processor.kernel;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.body.Body;
import dev.lanes.ecs.processor.body.Obstacle;
import dev.lanes.ecs.processor.body.Type;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Derives the kernel of one system, for one mix of its optional components. */
public final class Translator {
  /** HotSpot compiles no method of over 8,000 bytes, which is not many more. */
  private static final int MAX_STEPS = 200;

  /** A method takes 255 slots of arguments, and a long or a double takes two. */
  private static final int MAX_INPUTS = 120;

  private final SystemModel system;
  private final Body body;
  private final Graph graph = new Graph();
  private final Paths paths = new Paths(graph);
  private final Columns columns = new Columns(graph, paths, Arithmetic.of(graph, paths));
  private final Evaluator evaluator = new Evaluator(columns);
  private final List<Parameter> present = new ArrayList<>();

  private Translator(SystemModel system, Body body) {
    this.system = system;
    this.body = body;
  }

  /** Translates a body, given the optional parameters that are null. */
  public static Outcome translate(SystemModel system, Body body, Set<Parameter> absent) {
    Translator translator = new Translator(system, body);
    try {
      translator.run(absent);
      return translator.finish();
    } catch (Paths.DeadEnd none) {
      List<Obstacle> obstacles = translator.paths.obstacles();
      return obstacles.isEmpty()
          ? translator.blocked("it never returns")
          : new Outcome.Blocked(obstacles.get(obstacles.size() - 1));
    } catch (Evaluator.TooLong beyond) {
      return translator.tooLong();
    }
  }

  private void run(Set<Parameter> absent) {
    long line = body.line();
    paths.line = line;
    List<Value> arguments = new ArrayList<>();
    for (Parameter parameter : system.parameters()) {
      Type type = body.routine().parameters().get(arguments.size()).type();
      arguments.add(absent.contains(parameter) ? Value.Other.NULL : argument(parameter, type));
    }
    Value result = evaluator.call(body.routine(), arguments);
    if (system.returned() != null) {
      paths.line = line;
      fieldsOf(model(system.returned()), body.routine().body().type()).writeAll(result);
    }
  }

  private Value argument(Parameter parameter, Type type) {
    return switch (parameter.role()) {
      case REF, VIEW -> new Value.Cursor(model(parameter.component()), null);
      case ACCESS ->
          type instanceof Type.Access access
              ? new Value.Access(access.component())
              : Value.Other.UNKNOWN;
      case RECORD -> fieldsOf(model(parameter.component()), type).readAll();
      case PASSED -> passed(parameter, type);
      case ENTITY, SELF, WORLD, COMMANDS, SENDER, SPAWNER, RESOURCE, LINKS -> Value.Other.UNKNOWN;
    };
  }

  private Value passed(Parameter parameter, Type type) {
    if (!(type instanceof Type.Struct record)) {
      return evaluator.uniform(type, new Input.Passed(type, parameter, null));
    }
    present.add(parameter);
    return new Value.Tuple(
        record.members().stream()
            .map(m -> evaluator.uniform(m.type(), new Input.Passed(m.type(), parameter, m.name())))
            .toList());
  }

  /** Returns a component that is made into a record, or taken from one. */
  private Fields fieldsOf(ComponentModel component, Type record) {
    Type.Foreign obstacle = record.foreignRecord();
    if (obstacle != null) {
      throw paths.escapeAll("it uses " + obstacle.description());
    }
    return new Fields(paths, columns, new Value.Cursor(component, null));
  }

  private ComponentModel model(@Nullable ClassName component) {
    return system.components().stream()
        .filter(model -> model.type().equals(component))
        .findFirst()
        .orElseThrow(() -> paths.escapeAll("a component of its has a problem"));
  }

  private Outcome finish() {
    Map<Input, Term> stores = new LinkedHashMap<>(paths.flow.written());
    stores.entrySet().removeIf(store -> store.getValue().equals(columns.original(store.getKey())));
    if (stores.isEmpty() && paths.obstacles().isEmpty()) {
      return new Outcome.Idle();
    }
    Term escaped = paths.escaped();
    if (system.filtersBySparse()) {
      // No step can trap, so it runs on every row, and the others' results are dropped.
      Term gate = columns.original(Input.GATE);
      stores.replaceAll((target, value) -> graph.select(gate, value, columns.original(target)));
      escaped = graph.and(escaped, gate);
    }
    stores.replaceAll(this::asStored);
    Term escape = escaped.is(0) ? null : escaped;
    Set<Term> live = live(Stream.concat(Stream.ofNullable(escape), stores.values().stream()));
    Map<Term, Input> reads = new LinkedHashMap<>();
    live.stream()
        .filter(term -> term.op() == Op.INPUT)
        .forEach(t -> reads.put(t, graph.inputOf(t)));
    Set<Input> inputs = new LinkedHashSet<>(reads.values());
    inputs.addAll(stores.keySet());
    long steps = live.stream().filter(term -> !term.isConstant()).count() + stores.size();
    if (steps > MAX_STEPS || inputs.size() > MAX_INPUTS) {
      return tooLong();
    }
    return new Outcome.Translated(
        new Kernel(
            List.copyOf(inputs),
            reads,
            escape,
            stores,
            live.stream().anyMatch(term -> term.kind().isWide()),
            paths.obstacles(),
            new Kernel.Assumptions(
                Stream.concat(system.components().stream(), system.reached().stream())
                    .distinct()
                    .toList(),
                body.enums(),
                present)));
  }

  private Term asStored(Input target, Term value) {
    return target instanceof Input.Lane && value.kind() == Kind.MASK
        ? graph.select(value, graph.integer(Kind.INT, 1), graph.integer(Kind.INT, 0))
        : value;
  }

  private static Set<Term> live(Stream<Term> results) {
    Set<Term> live = new TreeSet<>(Comparator.comparingInt(Term::id));
    Deque<Term> waiting = new ArrayDeque<>(results.toList());
    while (!waiting.isEmpty()) {
      Term term = waiting.pop();
      if (live.add(term)) {
        waiting.addAll(term.operands());
      }
    }
    return live;
  }

  private Outcome tooLong() {
    return blocked("it has more than " + MAX_STEPS + " steps; split it into two systems");
  }

  private Outcome blocked(String reason) {
    return new Outcome.Blocked(new Obstacle(body.line(), reason));
  }
}
