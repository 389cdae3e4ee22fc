package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import dev.lanes.ecs.processor.bodies.Scope.Holder;
import dev.lanes.ecs.processor.bodies.Scope.Variable;
import java.util.ArrayList;
import java.util.List;

/** Writes static methods beside the system, and the calls of them. */
final class Methods {
  private static final int MOST = 3;

  /** A null result is {@code void}. */
  private record Signature(String name, Type result, List<Type> scalars, List<Holder> holders) {}

  /** A method is listed once it is complete, so that none is recursive. */
  private final List<Signature> written = new ArrayList<>();

  private final Draft draft;
  private int begun;

  Methods(Draft draft) {
    this.draft = draft;
  }

  boolean canCall() {
    return draft.has(Feature.HELPERS) && !draft.isSpent() && begun < MOST;
  }

  String value(Type type, int depth) {
    boolean takesHolder = !draft.scope.holders.isEmpty() && draft.dice.percent(35);
    return call(
        type, takesHolder ? List.of(draft.dice.pick(draft.scope.holders)) : List.of(), depth);
  }

  String action() {
    return Text.statement(call(null, List.of(draft.dice.pick(draft.scope.writable())), 1));
  }

  private String call(Type result, List<Holder> holders, int depth) {
    List<Signature> known =
        written.stream()
            .filter(old -> old.result() == result && draft.scope.holders.containsAll(old.holders()))
            .toList();
    Signature method =
        known.isEmpty() || draft.dice.percent(40)
            ? define(result, holders)
            : draft.dice.pick(known);
    draft.spend(known.contains(method) ? Draft.COSTLY : 1);
    List<String> arguments = new ArrayList<>();
    method.holders().forEach(holder -> arguments.add(holder.name()));
    method.scalars().forEach(type -> arguments.add(draft.expressions.upTo(type, depth)));
    return Text.call(method.name(), arguments.toArray(String[]::new));
  }

  private Signature define(Type result, List<Holder> holders) {
    begun++;
    List<Type> scalars = new ArrayList<>();
    scalars.add(draft.palette.number());
    if (draft.dice.percent(50)) {
      scalars.add(draft.palette.any());
    }
    Signature method = new Signature(draft.name("h"), result, scalars, holders);
    write(method);
    // One of the two types widens to the other, so no call is ambiguous.
    Type other = draft.dice.pick(List.of(Type.INT, Type.LONG, Type.FLOAT, Type.DOUBLE));
    if (other != scalars.get(0) && draft.dice.percent(40)) {
      List<Type> others = new ArrayList<>(scalars);
      others.set(0, other);
      write(new Signature(method.name(), result, others, holders));
    }
    written.add(method);
    return method;
  }

  private void write(Signature method) {
    Scope scope = new Scope();
    scope.isHelper = true;
    scope.copies = draft.scope.copies;
    scope.nesting = 2;
    List<String> parameters = new ArrayList<>();
    for (Holder holder : method.holders()) {
      scope.holders.add(holder);
      parameters.add(holder.declaration());
    }
    for (Type type : method.scalars()) {
      // Every method has the same names, which a careless inliner would confuse.
      Variable parameter = new Variable("p" + scope.variables.size(), type, true);
      scope.variables.add(parameter);
      parameters.add(type + " " + parameter.name());
    }
    Type result = method.result();
    scope.jumps.add(() -> result == null ? "return;\n" : returning(result, 1));
    String code = draft.in(scope, () -> code(result));
    draft.members.append(
        "%sstatic %s %s(%s) %s\n"
            .formatted(
                draft.dice.percent(50) ? "private " : "",
                result == null ? "void" : result,
                method.name(),
                String.join(", ", parameters),
                Text.braces(code)));
  }

  private String code(Type result) {
    String start = draft.dice.percent(40) ? draft.statements.jump() : "";
    String middle = draft.dice.percent(40) ? draft.statements.any() : "";
    return start
        + middle
        + (result == null
            ? draft.places.write(draft.scope.writable().get(0), 2)
            : returning(result, 2));
  }

  private String returning(Type result, int depth) {
    return "return " + Text.statement(draft.expressions.upTo(result, depth));
  }
}
