package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import dev.lanes.ecs.processor.bodies.Scope.Holder;
import dev.lanes.ecs.processor.bodies.Scope.Variable;
import dev.lanes.ecs.processor.bodies.Struct.Path;
import java.util.List;

/** Writes the declarations of variables and the assignments to them. */
final class Locals {
  private final Draft draft;

  Locals(Draft draft) {
    this.draft = draft;
  }

  String declare() {
    Type type = draft.dice.percent(8) ? draft.dice.pick(Type.NUMBERS) : draft.palette.any();
    String name = draft.name("v");
    String start = type + " " + name;
    String text =
        draft
            .dice
            .choice()
            .or(8, () -> assign(start, type, 2))
            .or(1, () -> assign("final " + start, type, 2))
            .or(3, () -> "var " + name + " = " + Text.statement(draft.expressions.of(type, 2)))
            .or(draft.has(Feature.BRANCHES), 1, () -> start + ";\n" + assignEitherWay(name, type))
            .roll();
    // A var that was asked for as an int may be narrower, and then takes no int.
    boolean isFixed = text.startsWith("final") || (text.startsWith("var") && type == Type.INT);
    Variable variable = new Variable(name, type, !isFixed);
    draft.scope.variables.add(variable);
    draft.unread.add(variable);
    return text;
  }

  /** Returns an assignment or an increment, as an expression. */
  String change(Variable variable, int depth) {
    Type type = variable.type();
    String name = variable.name();
    boolean hasBits = type.isWhole() && draft.has(Feature.BITS);
    Expressions values = draft.expressions;
    String text =
        draft
            .dice
            .choice()
            .or(4, () -> Text.binary(name, "=", values.upTo(type, depth)))
            .or(type == Type.BOOLEAN, 4, () -> compound(name, "& | ^", values.of(type, depth)))
            .or(type.isNumber(), 5, () -> compound(name, "+ - *", anyNumber(type, depth)))
            .or(type.isNumber(), 3, () -> draft.dice.word("(@++) (@--) (++@) (--@)"))
            .or(type.isNumber() && draft.has(Feature.DIVISION), 3, () -> divide(variable, depth))
            .or(hasBits, 2, () -> compound(name, "& | ^", values.of(draft.palette.whole(), depth)))
            .or(hasBits, 2, () -> compound(name, "<< >> >>>", draft.arithmetic.shiftCount(depth)))
            .roll();
    draft.spend(1);
    draft.unread.add(variable);
    return text.replace("@", name);
  }

  /** Lets the fields show the values of these variables, where nothing else has read them. */
  String reveal(List<Variable> variables) {
    StringBuilder text = new StringBuilder();
    for (Variable variable : variables) {
      if (draft.unread.contains(variable) && !draft.scope.writable().isEmpty()) {
        Holder ref = draft.dice.pick(draft.scope.writable());
        List<Path> numbers =
            ref.struct().scalars().stream().filter(path -> path.end().type().isNumber()).toList();
        String name = draft.places.read(variable);
        String value =
            switch (variable.type()) {
              case BOOLEAN -> Text.ternary(name, "1", "2");
              case MOOD -> Text.ternary(name + " == null", "-1", name + ".ordinal()");
              default -> name;
            };
        Type type = variable.type().isNumber() ? variable.type() : Type.INT;
        List<Path> exact = numbers.stream().filter(path -> path.end().type() == type).toList();
        Path path = draft.dice.pick(exact.isEmpty() ? numbers : exact);
        text.append(draft.places.combine(ref, path, type, value));
      }
    }
    return text.toString();
  }

  private String assign(String target, Type type, int depth) {
    return target + " = " + Text.statement(draft.expressions.upTo(type, depth));
  }

  private String assignEitherWay(String name, Type type) {
    return Text.when(draft.conditions.of(1), assign(name, type, 1), assign(name, type, 1));
  }

  /** A compound assignment casts its result, so the operand may be the wider. */
  private String anyNumber(Type target, int depth) {
    Type type = draft.palette.number();
    draft.spend(type.isReal() && target.isWhole() ? Draft.COSTLY : 0);
    return draft.expressions.of(type, depth);
  }

  private String divide(Variable variable, int depth) {
    draft.spend(Draft.COSTLY);
    Type type = draft.palette.number();
    String divisor =
        type.isReal() || variable.type().isReal()
            ? draft.expressions.of(type, depth)
            : draft.arithmetic.divisor(type == Type.LONG ? type : Type.INT, depth);
    return compound(variable.name(), "/ %", divisor);
  }

  private String compound(String name, String operators, String operand) {
    return Text.binary(name, draft.dice.word(operators) + "=", operand);
  }
}
