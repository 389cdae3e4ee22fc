package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import dev.lanes.ecs.processor.bodies.Scope.Holder;
import dev.lanes.ecs.processor.bodies.Scope.Variable;
import java.util.List;

/** Writes statements. Each can complete normally, so that whatever follows is reachable. */
final class Statements {
  private static final int DEEPEST = 4;

  private final Draft draft;

  Statements(Draft draft) {
    this.draft = draft;
  }

  String any() {
    Scope scope = draft.scope;
    boolean canNest = scope.nesting < DEEPEST && !draft.isSpent();
    boolean hasRecords = draft.has(Feature.RECORDS) && !draft.isSpent();
    boolean canWrite = !scope.writable().isEmpty();
    return draft
        .dice
        .choice()
        .or(7, this::simple)
        .or(canNest && draft.has(Feature.LOCALS), scope.nesting == 0 ? 7 : 2, draft.locals::declare)
        .or(canNest && draft.has(Feature.BRANCHES), 6, this::branch)
        .or(canNest && draft.has(Feature.SWITCH), 4, draft.switches::statement)
        .or(canNest && draft.has(Feature.LOOPS) && scope.copies <= 3, 6, draft.loops::any)
        .or(canNest && draft.has(Feature.JUMPS) && !scope.jumps.isEmpty(), 3, this::jump)
        .or(canNest && !scope.maybes.isEmpty(), 5, this::ifPresent)
        .or(canNest && draft.effects.arePossible(), 3, draft.effects::any)
        .or(canWrite && draft.methods.canCall(), 3, draft.methods::action)
        .or(hasRecords && !draft.records.inReach().isEmpty(), 2, draft.records::declare)
        .or(hasRecords && canWrite, 4, () -> draft.records.write(draft.dice.pick(scope.writable())))
        .roll();
  }

  /** Writes a setter or an assignment, or a declaration where there is nothing to change. */
  String simple() {
    List<Holder> refs = draft.scope.writable();
    List<Variable> variables = draft.scope.assignable();
    int depth = draft.dice.between(1, 3);
    return draft
        .dice
        .choice()
        .or(!refs.isEmpty(), 5, () -> draft.places.write(draft.dice.pick(refs), depth))
        .or(
            !variables.isEmpty(),
            3,
            () -> Text.statement(draft.locals.change(draft.dice.pick(variables), depth - 1)))
        .or(refs.isEmpty() && variables.isEmpty(), 1, draft.locals::declare)
        .roll();
  }

  /** Writes a few statements in a scope of their own. */
  String block() {
    return draft.nested(
        () -> {
          int outer = draft.scope.variables.size();
          StringBuilder text = new StringBuilder(any());
          while (!draft.isSpent() && draft.dice.percent(35)) {
            text.append(any());
          }
          List<Variable> all = draft.scope.variables;
          return text + draft.locals.reveal(all.subList(outer, all.size()));
        });
  }

  String jump() {
    draft.spend(1);
    String condition = draft.conditions.of(1);
    String before = draft.dice.percent(35) ? block() : "";
    String jump = before + draft.dice.pick(draft.scope.jumps).get();
    return draft.dice.percent(15)
        ? Text.when(condition, block(), jump)
        : Text.when(condition, jump);
  }

  private String branch() {
    draft.spend(1);
    String condition = draft.conditions.of(2);
    String first = block();
    return draft
        .dice
        .choice()
        .or(4, () -> Text.when(condition, first))
        .or(4, () -> Text.when(condition, first, block()))
        .or(
            !draft.isSpent(),
            2,
            () -> Text.when(condition, first).stripTrailing() + " else " + branch())
        .roll();
  }

  private String ifPresent() {
    draft.spend(1);
    Holder maybe = draft.dice.pick(draft.scope.maybes);
    if (!draft.scope.jumps.isEmpty() && draft.dice.percent(20)) {
      String exit = Text.when(maybe.name() + " == null", draft.dice.pick(draft.scope.jumps).get());
      draft.scope.holders.add(maybe);
      return exit;
    }
    String present = draft.given(maybe, this::block);
    return draft.dice.percent(70)
        ? Text.when(maybe.name() + " != null", present)
        : Text.when(maybe.name() + " == null", block(), present);
  }
}
