package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.body.Expr.Variable;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The rows that have come to a point in the body, and what they hold there.
 *
 * @param written what each lane would hold now, and each tracked component's mask of written rows
 */
record Flow(Term mask, Map<Variable, Value> variables, Map<Input, Term> written) {
  /** Returns a copy for other rows. */
  Flow fork(Term rows) {
    return new Flow(rows, new LinkedHashMap<>(variables), new LinkedHashMap<>(written));
  }
}
