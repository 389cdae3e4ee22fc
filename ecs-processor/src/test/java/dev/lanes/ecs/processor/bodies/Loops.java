package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Scope.Counter;
import dev.lanes.ecs.processor.bodies.Scope.Variable;
import java.util.List;

/** Writes loops of a small constant count. In the forms, # is the counter and @ the body. */
final class Loops {
  private static final List<String> FORMS =
      List.of(
          "LABELfor (int # = 0; # < COUNT; #++) {\n@}\n",
          "LABELfor (int # = 0; # < COUNT; #++) {\n@}\n",
          "LABELfor (var # = 0; # != COUNT; ++#) {\n@}\n",
          "LABELfor (int # = COUNT - 1; # >= 0; #--) {\n@}\n",
          "LABELfor (int # = 0; # < COUNT; # += 2) {\n@}\n",
          "LABELfor (int # = 0; # < COUNT && TEST; #++) {\n@}\n",
          "LABELfor (int # = 0; ; #++) {\n  if (# == COUNT) {\n    break;\n  }\n@}\n",
          "int # = COUNT;\nLABELwhile (# > 0) {\n  #--;\n@}\n",
          "int # = COUNT;\nLABELwhile (#-- > 0) {\n@}\n",
          "int # = 0;\nLABELdo {\n@} while (++# < COUNT);\n");

  private final Draft draft;

  Loops(Draft draft) {
    this.draft = draft;
  }

  String any() {
    String form = draft.dice.pick(FORMS);
    int count = draft.dice.pick(draft.scope.copies > 1 ? List.of(1, 2) : List.of(1, 2, 2, 3, 3, 4));
    String counter = draft.name("i");
    String label = draft.dice.percent(40) ? draft.name("loop") : "";
    Scope inside = draft.scope.inner();
    inside.copies *= count;
    String test = form.contains("TEST") ? draft.in(inside, () -> draft.conditions.of(1)) : "";
    inside.variables.add(new Variable(counter, Type.INT, false));
    inside.counters.add(new Counter(counter, count - 1));
    for (String target : label.isEmpty() ? List.of("") : List.of("", " " + label)) {
      inside.jumps.add(() -> "break" + target + ";\n");
      inside.jumps.add(() -> "continue" + target + ";\n");
    }
    String body = draft.in(inside, this::body);
    if (form.startsWith("int")) {
      // Its value afterwards tells which turn broke out.
      draft.scope.variables.add(new Variable(counter, Type.INT, false));
    }
    return form.replace("#", counter)
        .replace("COUNT", "" + count)
        .replace("LABEL", label.isEmpty() ? "" : label + ":\n")
        .replace("TEST", test)
        .replace("@", body.indent(2));
  }

  private String body() {
    return draft
        .dice
        .choice()
        .or(3, draft.statements::block)
        .or(1, () -> draft.statements.jump() + draft.statements.block())
        .or(1, () -> draft.statements.block() + draft.statements.jump())
        .roll();
  }
}
