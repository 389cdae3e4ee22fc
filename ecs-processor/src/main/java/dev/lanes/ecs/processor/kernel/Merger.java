package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.body.Expr.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Joins the ways that lead to one point in a body. */
record Merger(Graph graph, Columns columns) {
  /**
   * One of the ways.
   *
   * @param when set for its rows and clear for those of the others; of any more it says nothing
   */
  record Arrival(Term when, Flow flow, Value value) {}

  /** Returns the ways as one, for these rows. */
  Arrival merge(List<Arrival> ways, Term rows) {
    Map<Variable, Value> variables = new LinkedHashMap<>();
    Map<Input, Term> written = new LinkedHashMap<>();
    for (Arrival way : ways) {
      for (Variable variable : way.flow().variables().keySet()) {
        variables.computeIfAbsent(
            variable, key -> choose(ways, each -> each.flow().variables().get(key)));
      }
      for (Input target : way.flow().written().keySet()) {
        written.computeIfAbsent(
            target, key -> (Term) choose(ways, each -> columns.held(each.flow(), key)));
      }
    }
    return new Arrival(rows, new Flow(rows, variables, written), choose(ways, Arrival::value));
  }

  /** A way with no value never assigned the variable, so its rows cannot go on to read it. */
  private Value choose(List<Arrival> ways, Function<Arrival, @Nullable Value> valueOf) {
    List<Term> masks = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    for (Arrival way : ways) {
      Value value = valueOf.apply(way);
      if (value != null) {
        masks.add(way.when());
        values.add(value);
      }
    }
    Value commonest =
        values.stream()
            .max(Comparator.comparingInt(value -> Collections.frequency(values, value)))
            .orElseThrow();
    // Of two ways, the first has the plain test for its mask.
    Value base = values.size() == 2 ? values.get(1) : commonest;
    Value chosen = base;
    for (int i = 0; i < values.size(); i++) {
      if (!Objects.equals(values.get(i), base)) {
        chosen = select(masks.get(i), values.get(i), chosen);
      }
    }
    return chosen;
  }

  private Value select(Term mask, Value set, Value clear) {
    if (set instanceof Term a && clear instanceof Term b && a.kind() == b.kind()) {
      return graph.select(mask, a, b);
    }
    if (set instanceof Value.Tuple a
        && clear instanceof Value.Tuple b
        && a.parts().size() == b.parts().size()) {
      return new Value.Tuple(
          IntStream.range(0, a.parts().size())
              .mapToObj(i -> select(mask, a.parts().get(i), b.parts().get(i)))
              .toList());
    }
    return set.equals(clear) ? set : Value.Other.UNKNOWN;
  }
}
