package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.body.Expr;
import dev.lanes.ecs.processor.body.Expr.Label;
import dev.lanes.ecs.processor.body.Type;
import dev.lanes.ecs.processor.kernel.Merger.Arrival;
import dev.lanes.ecs.processor.kernel.Paths.DeadEnd;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows each way through decisions, loops and jumps, and joins them again. */
final class Control {
  private static final int MAX_PASSES = 64;

  private record Jumped(Label to, Flow flow, Value value) {}

  private final Graph graph;
  private final Paths paths;
  private final Merger merger;
  private final Evaluator evaluator;

  /** The rows that have jumped to the end of a region that is still open. */
  private final List<Jumped> jumped = new ArrayList<>();

  Control(Merger merger, Paths paths, Evaluator evaluator) {
    this.merger = merger;
    this.paths = paths;
    this.evaluator = evaluator;
    graph = merger.graph();
  }

  Value choose(Expr.Conditional choice) {
    Term test = term(choice.test(), choice.line());
    if (test.isConstant()) {
      return evaluator.evaluate(test.is(1) ? choice.then() : choice.otherwise());
    }
    Flow before = paths.flow;
    int jumps = jumped.size();
    List<Arrival> ways = new ArrayList<>();
    follow(choice.then(), before.fork(graph.and(before.mask(), test)), test, ways);
    Term otherwise = graph.not(test);
    follow(choice.otherwise(), before.fork(graph.and(before.mask(), otherwise)), otherwise, ways);
    return join(ways, before.mask(), jumps);
  }

  Value region(Expr.Region region) {
    Term rows = paths.flow.mask();
    int jumps = jumped.size();
    List<Arrival> ways = new ArrayList<>();
    Arrival end = follow(region.body(), paths.flow);
    for (Jumped jump : jumped.subList(jumps, jumped.size())) {
      if (jump.to().equals(region.end())) {
        Value value = evaluator.widen(jump.value(), region.type());
        ways.add(new Arrival(jump.flow().mask(), jump.flow(), value));
      }
    }
    jumped.removeIf(jump -> jump.to().equals(region.end()));
    if (end != null) {
      ways.add(new Arrival(end.when(), end.flow(), Value.Other.UNKNOWN));
    }
    return join(ways, rows, jumps);
  }

  DeadEnd jump(Expr.Jump jump) {
    Value value = evaluator.evaluate(jump.value());
    jumped.add(new Jumped(jump.to(), paths.flow, value));
    return new DeadEnd();
  }

  void repeat(Expr.Loop loop) {
    for (int pass = 0; (pass == 0 && !loop.testsFirst()) || goesOn(loop, pass); pass++) {
      evaluator.evaluate(loop.body());
    }
  }

  void branch(Expr.Switch choice) {
    Term selector = term(choice.selector(), choice.line());
    if (choice.selector().type() instanceof Type.Enumeration) {
      paths.where(graph.compare(Op.EQUAL, selector, 0));
    }
    List<Term> matches = new ArrayList<>();
    for (Expr.Case each : choice.cases()) {
      matches.add(
          each.labels().stream()
              .map(label -> graph.compare(Op.EQUAL, selector, term(label, choice.line())))
              .reduce(graph.never, graph::or));
    }
    Term unmatched = graph.not(matches.stream().reduce(graph.never, graph::or));
    Flow before = paths.flow;
    int jumps = jumped.size();
    List<Arrival> ways = new ArrayList<>();
    for (int i = 0; i < matches.size(); i++) {
      Expr.Case each = choice.cases().get(i);
      enter(before, each.isDefault() ? unmatched : matches.get(i), ways);
      Arrival fellThrough =
          ways.isEmpty() ? null : follow(each.body(), merger.merge(ways, union(ways)).flow());
      ways = new ArrayList<>(fellThrough == null ? List.of() : List.of(fellThrough));
    }
    if (choice.cases().stream().noneMatch(Expr.Case::isDefault)) {
      if (choice.isExhaustive()) {
        paths.anywhere(graph.and(before.mask(), unmatched));
      } else {
        enter(before, unmatched, ways);
      }
    }
    join(ways, before.mask(), jumps);
  }

  private void enter(Flow before, Term where, List<Arrival> ways) {
    Term rows = graph.and(before.mask(), where);
    if (!rows.is(0)) {
      ways.add(new Arrival(rows, before.fork(rows), Value.Other.UNKNOWN));
    }
  }

  private boolean goesOn(Expr.Loop loop, int pass) {
    Term test = term(loop.test(), loop.line());
    if (!test.isConstant()) {
      throw paths.escapeAll("its loop has no constant count");
    }
    if (test.is(1) && pass == MAX_PASSES) {
      throw paths.escapeAll("its loop has more than " + MAX_PASSES + " passes");
    }
    return test.is(1);
  }

  private void follow(Expr code, Flow from, Term when, List<Arrival> ways) {
    Arrival end = follow(code, from);
    if (end != null) {
      ways.add(new Arrival(when, end.flow(), end.value()));
    }
  }

  /** Returns null if no row comes to the end. */
  private @Nullable Arrival follow(Expr code, Flow from) {
    paths.flow = from;
    try {
      Value value = evaluator.evaluate(code);
      return new Arrival(paths.flow.mask(), paths.flow, value);
    } catch (DeadEnd none) {
      return null;
    }
  }

  /** Rows that escaped may stay in the mask, since nothing of their block is stored. */
  private Value join(List<Arrival> ways, Term entered, int jumpsBefore) {
    if (ways.isEmpty()) {
      throw new DeadEnd();
    }
    Arrival joined = merger.merge(ways, jumped.size() == jumpsBefore ? entered : union(ways));
    paths.flow = joined.flow();
    return joined.value();
  }

  private Term union(List<Arrival> ways) {
    return ways.stream().map(way -> way.flow().mask()).reduce(graph.never, graph::or);
  }

  private Term term(Expr expression, long line) {
    Value value = evaluator.evaluate(expression);
    paths.line = line;
    return paths.term(value);
  }
}
