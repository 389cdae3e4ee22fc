package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import java.util.List;

/** Writes calls of {@code Math} and {@code StrictMath}. */
final class MathCalls {
  private final Draft draft;

  MathCalls(Draft draft) {
    this.draft = draft;
  }

  void offer(Dice.Choice choice, Type type, int depth) {
    if (!type.isPromoted()) {
      return;
    }
    boolean hasMath = draft.has(Feature.MATH);
    boolean isReal = type.isReal();
    boolean rounds = draft.has(Feature.ROUNDING) && draft.palette.hasReals();
    boolean isExact = draft.has(Feature.EXACT) && !isReal;
    choice
        .or(hasMath, 2, () -> call("abs", of(type, depth)))
        .or(hasMath, 4, () -> ofTwo("min max", type, depth))
        .or(hasMath && isReal, 1, () -> call("signum", of(type, depth)))
        .or(hasMath && isReal, 2, () -> call("copySign", of(type, depth), sign(type)))
        .or(hasMath && isReal, 2, () -> fma(type, depth))
        .or(hasMath && isReal, 3, () -> ofDouble("sqrt sqrt toRadians toDegrees", type, depth))
        .or(rounds, 6, () -> costly(ofDouble("floor ceil rint", type, depth)))
        .or(rounds, 3, () -> costly(round(type, depth)))
        .or(draft.has(Feature.DIVISION) && !isReal, 3, () -> costly(floored(type, depth)))
        .or(isExact, 4, () -> ofTwo("addExact subtractExact", type, depth))
        .or(isExact, 3, () -> call("negateExact absExact", of(type, depth)))
        .or(isExact && type == Type.INT, 2, () -> ofTwo("multiplyExact", type, depth))
        .or(isExact && type == Type.INT, 2, () -> call("toIntExact", of(Type.LONG, depth)));
  }

  private String ofTwo(String names, Type type, int depth) {
    List<String> pair = draft.expressions.pair(type, depth);
    return call(names, pair.get(0), pair.get(1));
  }

  private String fma(Type type, int depth) {
    List<String> pair = draft.expressions.pair(type, depth);
    return call("fma", pair.get(0), pair.get(1), draft.expressions.upTo(type, depth));
  }

  private String ofDouble(String names, Type type, int depth) {
    Type argument = draft.dice.percent(85) ? draft.palette.real() : draft.palette.number();
    String result = call(names, of(argument, depth));
    return type == Type.DOUBLE ? result : draft.arithmetic.convert(Type.DOUBLE, type, result);
  }

  /** A whole number, even a {@code long}, is rounded as a {@code float}. */
  private String round(Type type, int depth) {
    Type argument = draft.dice.percent(90) ? draft.palette.real() : draft.palette.number();
    String result = call("round", of(argument, depth));
    return type == (argument == Type.DOUBLE ? Type.LONG : Type.INT)
        ? result
        : Text.cast(type, result);
  }

  /** {@code floorDiv(long, int)} is a {@code long}, but {@code floorMod(long, int)} is not. */
  private String floored(Type type, int depth) {
    boolean isMixed = draft.palette.has(Type.LONG) && draft.dice.percent(30);
    String names = !isMixed ? "floorDiv floorMod" : type == Type.LONG ? "floorDiv" : "floorMod";
    return call(
        names,
        of(isMixed ? Type.LONG : type, depth),
        draft.arithmetic.divisor(isMixed ? Type.INT : type, depth));
  }

  /** Java does not say what sign a NaN has, so none may lend it. */
  private String sign(Type type) {
    Type source = draft.palette.upTo(type);
    String atom = draft.expressions.varying(source);
    if (!source.isReal()) {
      return atom;
    }
    String isNan = draft.dice.percent(50) ? atom + " != " + atom : Text.call("Double.isNaN", atom);
    return Text.ternary(isNan, draft.dice.word("1f -1f -0f"), atom);
  }

  private String of(Type type, int depth) {
    return draft.expressions.of(type, depth);
  }

  private String costly(String call) {
    draft.spend(Draft.COSTLY);
    return call;
  }

  private String call(String names, String... arguments) {
    String owner = draft.dice.percent(85) ? "Math." : "StrictMath.";
    return Text.call(owner + draft.dice.word(names), arguments);
  }
}
