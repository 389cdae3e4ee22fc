package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import dev.lanes.ecs.processor.bodies.Scope.Holder;
import dev.lanes.ecs.processor.bodies.Scope.Variable;
import java.util.ArrayList;
import java.util.List;

/** Makes a valid system from a seed. The same seed gives the same text on every JDK. */
final class RandomBody {
  private final Draft draft;
  private final Dice dice;
  private final List<String> parameters = new ArrayList<>();
  private final List<Struct> required = new ArrayList<>();
  private final List<Struct> optional = new ArrayList<>();

  /** The component that the system returns, or null. */
  private Struct result;

  private RandomBody(long seed) {
    draft = new Draft(seed);
    dice = draft.dice;
  }

  static Body of(long seed) {
    return new RandomBody(seed).write(seed);
  }

  private Body write(long seed) {
    takeComponents();
    takeSingleton();
    takeArguments();
    String code = code();
    parameters.addAll(draft.effects.parameters);
    boolean isParallel = draft.has(Feature.PARALLEL);
    String system =
        "@ForEach%s\nstatic %s run(%s) %s\n"
            .formatted(
                isParallel ? "(parallel = true)" : "",
                result == null ? "void" : result.name(),
                String.join(", ", dice.shuffled(parameters)),
                Text.braces(code));
    String source =
        "%spublic final class %s %s\n"
            .formatted(
                Components.HEADER, Body.className(seed), Text.braces(system + draft.members));
    return new Body(seed, source, required, optional, isParallel);
  }

  private void takeComponents() {
    List<Struct> components = draft.palette.components;
    Struct first = components.get(0);
    if (draft.has(Feature.RECORDS) && !first.hasArrays() && dice.percent(45)) {
      result = first;
    }
    for (int i = 0; i < components.size(); i++) {
      Struct struct = components.get(i);
      boolean isLast = i == components.size() - 1;
      boolean isMaybe = i > 0 && draft.has(Feature.MAYBE) && (isLast || dice.percent(25));
      (isMaybe ? optional : required).add(struct);
      if (i > 0) {
        take(struct, suffix(struct), isMaybe);
      } else {
        take(struct, result == null ? "Ref" : dice.percent(75) ? "" : suffix(struct), false);
      }
      if (dice.percent(12)) {
        take(struct, suffix(struct), isMaybe);
      }
    }
  }

  private String suffix(Struct struct) {
    return dice.percent(struct.hasArrays() ? 2 : 22) ? "" : dice.word("Ref View");
  }

  private void take(Struct struct, String suffix, boolean isMaybe) {
    Holder holder = new Holder(draft.name("c"), struct, suffix);
    parameters.add((isMaybe ? "@Maybe " : "") + holder.declaration());
    if (isMaybe) {
      draft.scope.maybes.add(holder);
    }
    if (!isMaybe || !draft.palette.guards() || dice.percent(10)) {
      draft.scope.holders.add(holder);
    }
  }

  private void takeSingleton() {
    boolean mayWrite = draft.has(Feature.EFFECTS) && !draft.has(Feature.PARALLEL);
    if (mayWrite && dice.percent(25)) {
      take(Components.SETTINGS, "Ref", false);
    }
    if (draft.has(Feature.SINGLETON)) {
      take(Components.SETTINGS, dice.percent(80) ? "View" : "", false);
    }
  }

  private void takeArguments() {
    List<Type> types = new ArrayList<>();
    while (types.size() < 4 && dice.percent(45)) {
      types.add(dice.percent(10) ? dice.pick(Type.NUMBERS) : draft.palette.any());
    }
    if (draft.has(Feature.ENUMS)) {
      types.add(Type.MOOD);
    }
    for (Type type : types) {
      Variable argument = new Variable("p" + draft.scope.variables.size(), type, dice.percent(30));
      draft.scope.variables.add(argument);
      parameters.add(type + " " + argument.name());
    }
  }

  private String code() {
    draft.scope.jumps.add(
        () ->
            result == null ? "return;\n" : "return " + Text.statement(draft.records.of(result, 1)));
    StringBuilder code = new StringBuilder();
    // With no ref, all the work has to reach the record that is returned.
    int most = draft.scope.writable().isEmpty() ? dice.between(0, 4) : Integer.MAX_VALUE;
    for (int i = 0; i < most && !draft.isSpent(); i++) {
      code.append(draft.statements.any());
    }
    if (draft.effects.areMissing()) {
      code.append(draft.effects.any());
    }
    code.append(draft.locals.reveal(draft.scope.variables));
    if (result != null) {
      code.append("return ").append(Text.statement(draft.records.make(result, 3)));
    } else if (code.indexOf(".set") < 0 || dice.percent(25)) {
      code.append(draft.places.write(dice.pick(draft.scope.writable()), 1));
    }
    return code.toString();
  }
}
