package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import dev.lanes.ecs.processor.bodies.Scope.Holder;
import java.util.ArrayList;
import java.util.List;

/** Writes what no kernel does, under a condition, so that some rows go back to the method. */
final class Effects {
  /** What the effects so far need the system to take. */
  final List<String> parameters = new ArrayList<>();

  private final Draft draft;
  private int count;

  Effects(Draft draft) {
    this.draft = draft;
  }

  boolean arePossible() {
    return draft.has(Feature.EFFECTS) && count < 3;
  }

  boolean areMissing() {
    return draft.has(Feature.EFFECTS) && count == 0;
  }

  String any() {
    count++;
    draft.spend(1);
    if (draft.scope.isHelper || draft.dice.percent(15)) {
      String message = "\"at \" + " + draft.expressions.varying(draft.palette.any());
      return Text.when(
          draft.conditions.rare(), "throw new IllegalStateException(" + message + ");\n");
    }
    String condition = draft.dice.percent(70) ? draft.conditions.rare() : draft.conditions.of(1);
    String before = draft.dice.percent(25) ? draft.statements.block() : "";
    return Text.when(condition, before + effect());
  }

  private String effect() {
    boolean isSerial = !draft.has(Feature.PARALLEL);
    List<Holder> singletons =
        draft.scope.holders.stream()
            .filter(holder -> holder.suffix().equals("Ref") && !holder.isWritable())
            .toList();
    return draft
        .dice
        .choice()
        .or(isSerial, 5, () -> call(Components.LOG + " log", "accept", any(draft.palette.any())))
        .or(isSerial, 2, () -> call("World world", "despawn", self()))
        .or(isSerial, 1, () -> call("World world", "spawn", trace()))
        .or(1, () -> call("Commands commands", "despawn", self()))
        .or(1, () -> call("Commands commands", "spawn", trace()))
        .or(1, () -> call("Commands commands", "add", self(), trace()))
        .or(!singletons.isEmpty(), 15, () -> writeSingleton(singletons.get(0)))
        .roll();
  }

  /** Prefers a field of a type that the body reads. */
  private String writeSingleton(Holder ref) {
    Type type = draft.palette.number();
    return draft.dice.shuffled(ref.struct().scalars()).stream()
        .filter(path -> path.end().type() == type)
        .findFirst()
        .map(path -> draft.places.combine(ref, path, type, any(type)))
        .orElseGet(() -> draft.places.write(ref, 1));
  }

  private String trace() {
    return Text.call("new Trace", any(draft.palette.number()));
  }

  private String any(Type type) {
    return draft.expressions.of(type, 1);
  }

  private String self() {
    return take("Entity self");
  }

  private String call(String receiver, String method, String... arguments) {
    return Text.statement(Text.call(take(receiver) + "." + method, arguments));
  }

  private String take(String parameter) {
    if (!parameters.contains(parameter)) {
      parameters.add(parameter);
    }
    return parameter.substring(parameter.indexOf(' ') + 1);
  }
}
