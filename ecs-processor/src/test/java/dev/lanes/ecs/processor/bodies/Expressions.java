package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import dev.lanes.ecs.processor.bodies.Scope.Holder;
import java.util.List;
import java.util.Optional;

/**
 * Writes an expression of a given type. The type is exact, except that one asked for as an {@code
 * int} may be narrower, as {@code c ? aByte : 1} is.
 */
final class Expressions {
  private final Draft draft;

  Expressions(Draft draft) {
    this.draft = draft;
  }

  String of(Type type, int depth) {
    if (depth <= 0 || draft.isSpent()) {
      return atom(type);
    }
    draft.spend(1);
    int less = depth - 1;
    Dice.Choice choice =
        draft
            .dice
            .choice()
            .or(type == Type.MOOD ? 8 : 2, () -> atom(type))
            .or(draft.has(Feature.TERNARY), 4, () -> ternary(type, less))
            .or(draft.has(Feature.SWITCH), 2, () -> draft.switches.expression(type, less))
            .or(draft.methods.canCall(), 3, () -> draft.methods.value(type, less))
            .or(!draft.scope.maybes.isEmpty(), 3, () -> ifPresent(type, less))
            .or(
                draft.has(Feature.ASSIGNMENTS) && !draft.scope.assignable(type).isEmpty(),
                5,
                () -> draft.locals.change(draft.dice.pick(draft.scope.assignable(type)), less));
    if (type == Type.BOOLEAN) {
      draft.conditions.offer(choice, less);
    } else if (type.isNumber()) {
      draft.arithmetic.offer(choice, type, less);
      draft.math.offer(choice, type, less);
    }
    return choice.roll();
  }

  /** Returns something that can be assigned to the type. */
  String upTo(Type type, int depth) {
    if (type == Type.MOOD && draft.dice.percent(12)) {
      return "null";
    }
    return of(draft.palette.upTo(type), depth);
  }

  /** Returns two operands that promote to the type. */
  List<String> pair(Type type, int depth) {
    Type exact = type == Type.INT ? draft.palette.upTo(type) : type;
    int shallow = draft.dice.below(depth + 1);
    return draft.dice.shuffled(List.of(of(exact, depth), upTo(type, shallow)));
  }

  /** Returns an expression with no side effect, which may be written twice. */
  String atom(Type type) {
    return draft.dice.percent(type.isNumber() ? 18 : 8) ? draft.literals.of(type) : varying(type);
  }

  /** As {@link #atom}, but a literal only if the scope has nothing else. */
  String varying(Type type) {
    Optional<String> read = draft.places.read(type);
    if (read.isPresent()) {
      return read.get();
    }
    if (type == Type.BOOLEAN) {
      return draft.conditions.comparison(0);
    }
    for (Type other : type == Type.MOOD ? List.<Type>of() : draft.dice.shuffled(Type.NUMBERS)) {
      Optional<String> source = draft.palette.has(other) ? draft.places.read(other) : read;
      if (source.isPresent()) {
        return draft.arithmetic.convert(other, type, source.get());
      }
    }
    return draft.literals.of(type);
  }

  /** Returns a mood to switch on or to take the ordinal of. */
  String presentMood(int depth) {
    if (!draft.palette.guards() || draft.dice.percent(15)) {
      return of(Type.MOOD, depth);
    }
    String mood = varying(Type.MOOD);
    return Text.ternary(mood + " == null", draft.literals.of(Type.MOOD), mood);
  }

  private String ternary(Type type, int depth) {
    String condition = draft.conditions.of(depth);
    List<String> arms = pair(type, depth);
    return Text.ternary(condition, arms.get(0), arms.get(1));
  }

  private String ifPresent(Type type, int depth) {
    Holder maybe = draft.dice.pick(draft.scope.maybes);
    String present = draft.given(maybe, () -> of(type, depth));
    String absent = upTo(type, depth);
    return draft.dice.percent(50)
        ? Text.ternary(maybe.name() + " != null", present, absent)
        : Text.ternary(maybe.name() + " == null", absent, present);
  }
}
