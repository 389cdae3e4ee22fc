package dev.lanes.ecs.processor.bodies;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes both kinds of switch, as statements and as expressions. */
final class Switches {
  private static final String DEFAULT = "default";

  /** A selector, and the labels of each arm. */
  private record Plan(String selector, List<List<String>> arms, boolean hasArrows) {}

  private final Draft draft;

  Switches(Draft draft) {
    this.draft = draft;
  }

  String statement() {
    if (draft.palette.has(Type.MOOD) && draft.dice.percent(25)) {
      String mood = draft.expressions.varying(Type.MOOD);
      return Text.when(mood + " != null", statement(plan(mood, Components.MOODS, false)));
    }
    return statement(plan(1, false));
  }

  String expression(Type type, int depth) {
    Plan plan = plan(depth, true);
    int last = plan.arms().size() - 1;
    // One arm has the type itself, so that the others cannot narrow the switch's.
    int exact = draft.dice.below(last + 1);
    Scope inside = draft.scope.inner();
    inside.jumps.clear();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i <= last; i++) {
      Type armType = i == exact ? type : draft.palette.upTo(type);
      boolean mayFall = i != exact && i != last;
      text.append(labels(plan, i));
      text.append(draft.in(inside.inner(), () -> valueArm(plan, armType, depth, mayFall)));
    }
    return "(" + whole(plan, text) + ")";
  }

  private String statement(Plan plan) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < plan.arms().size(); i++) {
      // The last arm never jumps away, so that the switch can complete.
      boolean mayLeave = i < plan.arms().size() - 1 && !draft.scope.jumps.isEmpty();
      String end =
          draft
              .dice
              .choice()
              .or(plan.hasArrows() ? 12 : 3, () -> "")
              .or(plan.hasArrows() ? 1 : 6, () -> "break;\n")
              .or(mayLeave, 1, () -> draft.dice.pick(draft.scope.jumps).get())
              .roll();
      Scope inside = draft.scope.inner();
      inside.jumps.add(() -> "break;\n");
      String code = draft.in(inside, draft.statements::block) + end;
      text.append(labels(plan, i));
      text.append(plan.hasArrows() ? Text.braces(code) + "\n" : code.indent(2));
    }
    return whole(plan, text) + "\n";
  }

  private String valueArm(Plan plan, Type type, int depth, boolean mayFall) {
    String before = "";
    if (!draft.isSpent() && draft.dice.percent(25)) {
      draft.scope.jumps.add(() -> yielding(draft.expressions.of(type, 0)));
      before = draft.dice.percent(40) ? draft.statements.jump() : draft.statements.simple();
    }
    if (mayFall && !plan.hasArrows() && draft.dice.percent(30)) {
      return (before + draft.statements.simple()).indent(2);
    }
    String value = draft.expressions.of(type, depth);
    if (!plan.hasArrows()) {
      return (before + yielding(value)).indent(2);
    }
    return before.isEmpty() ? Text.statement(value) : Text.braces(before + yielding(value)) + "\n";
  }

  /** javac takes {@code yield (…, …)} for a call, and the labels of a switch have commas. */
  private static String yielding(String value) {
    return "yield " + (value.startsWith("(switch") ? Text.bare(value) : value) + ";\n";
  }

  private Plan plan(int depth, boolean isExhaustive) {
    if (draft.palette.has(Type.MOOD) && draft.dice.percent(60)) {
      return plan(draft.expressions.presentMood(depth), Components.MOODS, isExhaustive);
    }
    String selector = draft.expressions.of(draft.palette.upTo(Type.INT), depth);
    if (draft.dice.percent(50)) {
      // These labels suit a byte, a short and a char too.
      return plan(selector, List.of("0", "1", "2", "3", "4", "1 + 12", "127"), isExhaustive);
    }
    return plan(
        Text.binary(selector, draft.dice.word("& + - >>"), draft.dice.word("1 3 7")),
        List.of("0", "1", "2", "3", "-1", "-2", "Integer.MIN_VALUE", "'a'"),
        isExhaustive);
  }

  private Plan plan(String selector, List<String> labels, boolean isExhaustive) {
    boolean hasArrows = draft.dice.percent(50);
    boolean coversEnum = labels.equals(Components.MOODS) && draft.dice.percent(35);
    List<List<String>> arms = new ArrayList<>();
    int count = draft.dice.between(coversEnum ? 2 : 1, 3);
    int used = coversEnum ? labels.size() : count + draft.dice.below(3);
    List<String> shuffled = draft.dice.shuffled(labels);
    for (int i = 0; i < used; i++) {
      if (i < count) {
        arms.add(new ArrayList<>());
      }
      arms.get(i < count ? i : draft.dice.below(count)).add(shuffled.get(i));
    }
    if (!coversEnum && (isExhaustive || draft.dice.percent(65))) {
      if (!hasArrows && count > 1 && draft.dice.percent(20)) {
        draft.dice.pick(arms).add(DEFAULT);
      } else {
        arms.add(draft.dice.percent(50) ? count : draft.dice.below(count), List.of(DEFAULT));
      }
    }
    draft.spend(used);
    return new Plan(selector, arms, hasArrows);
  }

  private String labels(Plan plan, int arm) {
    List<String> labels = plan.arms().get(arm);
    String end = plan.hasArrows() ? " -> " : ":\n";
    if (!labels.contains(DEFAULT) && (plan.hasArrows() || draft.dice.percent(50))) {
      return "case " + String.join(", ", labels) + end;
    }
    return labels.stream()
        .map(label -> (label.equals(DEFAULT) ? label : "case " + label) + end)
        .collect(Collectors.joining());
  }

  private static String whole(Plan plan, CharSequence arms) {
    return "switch (" + Text.bare(plan.selector()) + ") " + Text.braces(arms.toString());
  }
}
