package dev.lanes.ecs.processor.bodies;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The few components, types and features of one body. With all of them, none would be dense. */
final class Palette {
  /** Each has the percentage of bodies that may use it. */
  enum Feature {
    DIVISION(30),
    BITS(45),
    CASTS(30),
    MATH(45),
    ROUNDING(20),
    EXACT(12),
    BRANCHES(65),
    TERNARY(45),
    LOGIC(50),
    SWITCH(25),
    LOOPS(25),
    JUMPS(35),
    LOCALS(70),
    ASSIGNMENTS(35),
    HELPERS(25),
    CONSTANTS(25),
    AWKWARD_LITERALS(30),
    RECORDS(30),
    ENUMS(12),
    MAYBE(18),
    SINGLETON(15),
    PARALLEL(10),
    EFFECTS(22),
    /** Leaves out guards, so that rows throw. */
    RECKLESS(15);

    private final int percent;

    Feature(int percent) {
      this.percent = percent;
    }
  }

  final List<Struct> components = new ArrayList<>();
  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final Set<Type> types = EnumSet.noneOf(Type.class);
  private final Dice dice;

  Palette(Dice dice) {
    this.dice = dice;
    for (Feature feature : Feature.values()) {
      if (dice.percent(feature.percent)) {
        features.add(feature);
      }
    }
    int count = dice.pick(List.of(1, 1, 1, 2, 2, 3)) + (has(Feature.MAYBE) ? 1 : 0);
    components.addAll(dice.shuffled(Components.COMMON).subList(0, count));
    if (dice.percent(1)) {
      components.set(0, Components.PACKED);
    }
    components.forEach(struct -> struct.scalars().forEach(path -> types.add(path.end().type())));
    // Otherwise few loops would have a shape to index, and no field is a char.
    if (components.get(0).hasArrays() && dice.percent(50)) {
      features.add(Feature.LOOPS);
    }
    if (dice.percent(5)) {
      types.add(Type.CHAR);
    }
    while (dice.percent(25)) {
      types.add(dice.pick(Type.NUMBERS));
    }
    if (has(Feature.ENUMS)) {
      types.add(Type.MOOD);
    }
    if (has(Feature.LOGIC)) {
      types.add(Type.BOOLEAN);
    }
    if (types.stream().anyMatch(type -> type.isNumber() && !type.isPromoted())) {
      types.add(Type.INT);
    }
  }

  boolean has(Feature feature) {
    return features.contains(feature);
  }

  boolean has(Type type) {
    return types.contains(type);
  }

  boolean hasReals() {
    return has(Type.FLOAT) || has(Type.DOUBLE);
  }

  /** Whether to protect an operation that could throw. */
  boolean guards() {
    return !has(Feature.RECKLESS) || dice.percent(40);
  }

  Type any() {
    return dice.percent(60) ? number() : pick(type -> true, Type.INT);
  }

  Type number() {
    return pick(Type::isNumber, Type.INT);
  }

  Type whole() {
    return pick(Type::isWhole, Type.INT);
  }

  Type real() {
    return pick(Type::isReal, Type.FLOAT);
  }

  /** Returns the type, or one that converts to it without a cast. */
  Type upTo(Type most) {
    return dice.percent(50) ? most : pick(type -> type.widensTo(most), most);
  }

  private Type pick(Predicate<Type> test, Type otherwise) {
    List<Type> fitting = types.stream().filter(test).toList();
    return fitting.isEmpty() ? otherwise : dice.pick(fitting);
  }
}
