package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.body.Obstacle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where the rows of a block are: on the way that is being followed, or escaped. */
final class Paths implements Escapes {
  /** Unwinds to the last decision, once no row is left on the way that is being followed. */
  @SuppressWarnings("serial") // never leaves this package
  static final class DeadEnd extends RuntimeException {
    DeadEnd() {
      super(null, null, false, false);
    }
  }

  private final Graph graph;
  private final List<Obstacle> obstacles = new ArrayList<>();
  private Term escaped;

  /** By the mask of a way, the rows of it that escape unless all do. */
  private final Map<Term, Term> provisional = new LinkedHashMap<>();

  private final Set<Term> ended = new HashSet<>();

  Flow flow;

  /** The line of what is being evaluated. */
  long line;

  Paths(Graph graph) {
    this.graph = graph;
    escaped = graph.never;
    flow = new Flow(graph.always, new LinkedHashMap<>(), new LinkedHashMap<>());
  }

  Term escaped() {
    Term all = escaped;
    for (Map.Entry<Term, Term> way : provisional.entrySet()) {
      if (!ended.contains(way.getKey())) {
        all = graph.or(all, graph.and(way.getKey(), way.getValue()));
      }
    }
    return all;
  }

  /** Returns what ended a way, in the order met. */
  List<Obstacle> obstacles() {
    return obstacles.stream().distinct().toList();
  }

  @Override
  public void where(Term mask) {
    if (mask.is(1)) {
      throw escapeAll("a value there is always out of range, or throws");
    }
    escaped = graph.or(escaped, graph.and(flow.mask(), mask));
  }

  /**
   * As {@link #where}, for a mask that is too dear to compute if all rows on this way escape later.
   */
  void whereItGoesOn(Term mask) {
    provisional.merge(flow.mask(), mask, graph::or);
  }

  /** Escapes rows whichever way they are on, which saves a step where that is as rare. */
  void anywhere(Term mask) {
    escaped = graph.or(escaped, mask);
  }

  DeadEnd escapeAll(String reason) {
    return escapeAll(new Obstacle(line, reason));
  }

  DeadEnd escapeAll(Obstacle obstacle) {
    obstacles.add(obstacle);
    ended.add(flow.mask());
    anywhere(flow.mask());
    return new DeadEnd();
  }

  Term term(Value value) {
    if (value instanceof Term term) {
      return term;
    }
    throw unusable(value);
  }

  List<Value> parts(Value value) {
    if (value instanceof Value.Tuple tuple) {
      return tuple.parts();
    }
    throw unusable(value);
  }

  int index(Value value, int length) {
    Term index = term(value);
    if (!index.isConstant()) {
      throw escapeAll("an index is no constant");
    }
    if (index.bits() < 0 || index.bits() >= length) {
      throw escapeAll("an index is out of bounds");
    }
    return (int) index.bits();
  }

  DeadEnd unusable(Value value) {
    return escapeAll(
        value == Value.Other.NULL
            ? "it uses what is null there"
            : "it uses the entity, an object, a passed array, a record within a passed one, or a"
                + " reference that differs between rows");
  }
}
