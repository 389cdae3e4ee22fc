package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import dev.lanes.ecs.processor.bodies.Scope.Holder;
import java.util.Optional;

/** Writes boolean expressions. */
final class Conditions {
  private final Draft draft;

  Conditions(Draft draft) {
    this.draft = draft;
  }

  String of(int depth) {
    return draft.expressions.of(Type.BOOLEAN, depth);
  }

  void offer(Dice.Choice choice, int depth) {
    boolean hasLogic = draft.has(Feature.LOGIC);
    choice
        .or(12, () -> comparison(depth))
        .or(hasLogic, 7, () -> logic("&& ||", depth))
        .or(hasLogic, 3, () -> logic("& | ^ == !=", depth))
        .or(hasLogic, 2, () -> "(!" + of(depth) + ")")
        .or(draft.palette.has(Type.MOOD), 6, () -> moods(depth))
        .or(draft.palette.hasReals() && draft.has(Feature.MATH), 3, () -> classify(depth))
        .or(!draft.scope.maybes.isEmpty(), 4, () -> ifPresent(depth));
  }

  String comparison(int depth) {
    Type type = draft.palette.number();
    Type other = draft.dice.percent(70) ? type : draft.palette.number();
    return Text.binary(
        depth > 0 ? draft.expressions.of(type, depth) : draft.expressions.varying(type),
        draft.dice.word("< <= > >= < > == !="),
        draft.dice.percent(35) ? draft.literals.of(other) : draft.expressions.of(other, depth));
  }

  /** Returns a condition that few rows meet, so that most blocks stay in the kernel. */
  String rare() {
    for (Type type : draft.dice.shuffled(Type.NUMBERS)) {
      Optional<String> field = draft.places.field(type);
      if (field.isPresent()) {
        String test = Text.binary(field.get(), "==", "" + Flavour.RARE);
        return draft.dice.percent(25) ? Text.binary(of(1), "&&", test) : test;
      }
    }
    return Text.binary(of(1), "&&", comparison(0));
  }

  private String logic(String operators, int depth) {
    return Text.binary(of(depth), draft.dice.word(operators), of(depth));
  }

  private String moods(int depth) {
    return Text.binary(
        draft.expressions.of(Type.MOOD, depth),
        draft.dice.word("== !="),
        draft.dice.percent(50)
            ? draft.literals.of(Type.MOOD)
            : draft.expressions.upTo(Type.MOOD, depth));
  }

  private String classify(int depth) {
    Type type = draft.palette.real();
    String owner = type == Type.FLOAT && draft.dice.percent(85) ? "Float." : "Double.";
    return Text.call(
        owner + draft.dice.word("isNaN isInfinite isFinite"), draft.expressions.of(type, depth));
  }

  private String ifPresent(int depth) {
    Holder maybe = draft.dice.pick(draft.scope.maybes);
    String test = draft.given(maybe, () -> of(depth));
    return draft.dice.percent(50)
        ? Text.binary(maybe.name() + " != null", "&&", test)
        : Text.binary("null == " + maybe.name(), "||", test);
  }
}
