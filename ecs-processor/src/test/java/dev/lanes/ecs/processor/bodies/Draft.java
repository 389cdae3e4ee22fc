package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import dev.lanes.ecs.processor.bodies.Scope.Holder;
import dev.lanes.ecs.processor.bodies.Scope.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One body while it is written: the state that the parts of the grammar share. */
final class Draft {
  /** What a division, a rounding or a cast to an integer spends. Their kernels are long. */
  static final int COSTLY = 4;

  final Dice dice;
  final Palette palette;

  /** The constants and helpers of the body's class. */
  final StringBuilder members = new StringBuilder();

  /** Variables whose last value nothing has read. Dead code would prove nothing. */
  final List<Variable> unread = new ArrayList<>();

  final Literals literals = new Literals(this);
  final Places places = new Places(this);
  final Records records = new Records(this);
  final Expressions expressions = new Expressions(this);
  final Arithmetic arithmetic = new Arithmetic(this);
  final MathCalls math = new MathCalls(this);
  final Conditions conditions = new Conditions(this);
  final Locals locals = new Locals(this);
  final Statements statements = new Statements(this);
  final Switches switches = new Switches(this);
  final Loops loops = new Loops(this);
  final Methods methods = new Methods(this);
  final Effects effects = new Effects(this);

  Scope scope = new Scope();
  private int fuel;
  private int names;

  Draft(long seed) {
    dice = new Dice(seed);
    palette = new Palette(dice);
    fuel = dice.percent(4) ? dice.between(30, 60) : dice.between(4, 26);
  }

  boolean has(Feature feature) {
    return palette.has(feature);
  }

  void spend(int operations) {
    fuel -= operations * scope.copies;
  }

  boolean isSpent() {
    return fuel <= 0;
  }

  String name(String prefix) {
    return prefix + names++;
  }

  /** Writes something in an inner scope, which it may change. */
  String nested(Supplier<String> code) {
    return in(scope.inner(), code);
  }

  /** Writes something that runs only where a {@code @Maybe} parameter is not null. */
  String given(Holder maybe, Supplier<String> code) {
    Scope inner = scope.inner();
    // Twice, so that the code is likely to use it.
    inner.holders.addAll(List.of(maybe, maybe));
    return in(inner, code);
  }

  String in(Scope other, Supplier<String> code) {
    Scope outer = scope;
    scope = other;
    String text = code.get();
    scope = outer;
    return text;
  }
}
