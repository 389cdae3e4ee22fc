package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import java.util.List;

/** Writes the numeric operators and casts. */
final class Arithmetic {
  private final Draft draft;

  Arithmetic(Draft draft) {
    this.draft = draft;
  }

  void offer(Dice.Choice choice, Type type, int depth) {
    boolean isWide = type.isPromoted();
    boolean hasBits = isWide && type.isWhole() && draft.has(Feature.BITS);
    choice
        .or(isWide, 10, () -> binary(type, "+ - *", depth))
        .or(isWide, 1, () -> unary(type, "- - +", depth))
        .or(isWide && draft.has(Feature.DIVISION), 6, () -> division(type, depth))
        .or(hasBits, 5, () -> binary(type, "& | ^", depth))
        .or(hasBits, 4, () -> shift(type, depth))
        .or(hasBits, 1, () -> unary(type, "~", depth))
        .or(draft.has(Feature.CASTS), 5, () -> cast(castSource(), type, depth))
        .or(!isWide, 10, () -> cast(Type.INT, type, depth + 1))
        .or(
            type == Type.INT && draft.palette.has(Type.MOOD),
            3,
            () -> draft.expressions.presentMood(depth) + ".ordinal()");
  }

  String convert(Type from, Type to, String value) {
    draft.spend(from.isReal() && to.isWhole() ? Draft.COSTLY : 0);
    return Text.cast(to, value);
  }

  /** Returns an {@code int} or a {@code long} that is mostly not zero. */
  String divisor(Type type, int depth) {
    if (!draft.palette.guards()) {
      return draft.expressions.of(type, depth);
    }
    String atom = draft.expressions.varying(type);
    return draft
        .dice
        .choice()
        .or(3, () -> draft.literals.divisor(type))
        .or(2, () -> Text.binary(draft.expressions.of(type, depth), "|", "1"))
        .or(2, () -> Text.ternary(atom + " == 0", draft.literals.divisor(type), atom))
        .or(1, () -> Text.call("Math.max", draft.expressions.of(type, depth), "1"))
        .roll();
  }

  /** Counts of 32 and more, and negative ones, wrap around. */
  String shiftCount(int depth) {
    return draft.dice.percent(55)
        ? draft.dice.word("0 1 1 2 3 7 8 15 16 24 31 32 33 63 64 (-1) 5L")
        : draft.expressions.of(draft.palette.whole(), depth);
  }

  private Type castSource() {
    return draft.dice.percent(70) ? draft.palette.number() : draft.dice.pick(Type.NUMBERS);
  }

  private String cast(Type from, Type to, int depth) {
    return convert(from, to, draft.expressions.of(from, depth));
  }

  private String unary(Type type, String operators, int depth) {
    return "(" + draft.dice.word(operators) + operand(type, depth) + ")";
  }

  private String binary(Type type, String operators, int depth) {
    List<String> pair = draft.expressions.pair(type, depth);
    return Text.binary(pair.get(0), draft.dice.word(operators), pair.get(1));
  }

  private String shift(Type type, int depth) {
    return Text.binary(operand(type, depth), draft.dice.word("<< >> >>>"), shiftCount(depth));
  }

  private String division(Type type, int depth) {
    String operator = draft.dice.word(type.isReal() ? "/ / / %" : "/ %");
    if (type.isReal()) {
      draft.spend(operator.equals("%") ? Draft.COSTLY : 0);
      return binary(type, operator, depth);
    }
    draft.spend(Draft.COSTLY);
    String dividend = operand(type, depth);
    Type divisorType = draft.dice.percent(70) ? type : Type.INT;
    if (draft.dice.percent(25)) {
      // The rows that would throw are the ones that the condition masks off.
      String atom = draft.expressions.varying(divisorType);
      return Text.ternary(
          atom + " != 0", Text.binary(dividend, operator, atom), draft.expressions.atom(type));
    }
    return Text.binary(dividend, operator, divisor(divisorType, depth));
  }

  private String operand(Type type, int depth) {
    return draft.expressions.of(type == Type.INT ? draft.palette.upTo(type) : type, depth);
  }
}
