package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import dev.lanes.ecs.processor.bodies.Scope.Counter;
import dev.lanes.ecs.processor.bodies.Scope.Holder;
import dev.lanes.ecs.processor.bodies.Scope.Variable;
import dev.lanes.ecs.processor.bodies.Struct.Member;
import dev.lanes.ecs.processor.bodies.Struct.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the reads of variables and fields, and the calls of setters. */
final class Places {
  private final Draft draft;
  private String last = "";

  Places(Draft draft) {
    this.draft = draft;
  }

  /** Reads something of this type, with no side effect, if the scope has any. */
  Optional<String> read(Type type) {
    List<Variable> variables =
        draft.scope.variables.stream().filter(variable -> variable.type() == type).toList();
    List<Variable> unread = variables.stream().filter(draft.unread::contains).toList();
    if (!unread.isEmpty() && draft.dice.percent(70)) {
      return Optional.of(read(draft.dice.pick(unread)));
    }
    Optional<String> field = field(type);
    if (variables.isEmpty() || (field.isPresent() && draft.dice.percent(65))) {
      return field;
    }
    return Optional.of(read(draft.dice.pick(variables)));
  }

  String read(Variable variable) {
    draft.unread.removeIf(variable::equals);
    return variable.name();
  }

  /** Prefers another field than the last, since {@code x - x} and {@code x < x} test little. */
  Optional<String> field(Type type) {
    Optional<String> field = anyField(type);
    for (int i = 0; i < 3 && field.equals(Optional.of(last)); i++) {
      field = anyField(type);
    }
    last = field.orElse(last);
    return field;
  }

  private Optional<String> anyField(Type type) {
    for (Holder holder : draft.dice.shuffled(draft.scope.holders)) {
      List<Path> paths =
          holder.struct().scalars().stream().filter(path -> path.end().type() == type).toList();
      if (!paths.isEmpty()) {
        Path path = draft.dice.pick(paths);
        return Optional.of(get(holder, path, indexes(path)));
      }
    }
    return Optional.empty();
  }

  String get(Holder holder, Path path, List<String> indexes) {
    if (holder.isRecord()) {
      return holder.name() + chain(path.steps(), indexes);
    }
    if (draft.has(Feature.RECORDS) && draft.dice.percent(25)) {
      Member first = path.steps().get(0);
      if (first.nested() != null) {
        return flat(holder, new Path(List.of(first)), indexes)
            + chain(path.steps().subList(1, path.steps().size()), List.of());
      }
      if (!holder.struct().hasArrays() && draft.dice.percent(30)) {
        return holder.name() + ".get()" + chain(path.steps(), indexes);
      }
    }
    return flat(holder, path, indexes);
  }

  String set(Holder holder, Path path, List<String> indexes, String value) {
    draft.spend(1);
    List<String> arguments = new ArrayList<>(indexes);
    arguments.add(value);
    return Text.statement(
        Text.call(holder.name() + "." + path.setter(), arguments.toArray(String[]::new)));
  }

  /** Sets a random field to a random value. */
  String write(Holder holder, int depth) {
    Path path = draft.dice.pick(holder.struct().scalars());
    List<String> indexes = indexes(path);
    last = flat(holder, path, indexes);
    if (path.end().type().isNumber() && draft.dice.percent(draft.isSpent() ? 65 : 35)) {
      Type type = draft.palette.upTo(path.end().type());
      return combine(holder, path, type, draft.expressions.of(type, depth - 1));
    }
    return set(holder, path, indexes, valueFor(path.end(), depth));
  }

  /** Changes a numeric field by a value, so that what was written before still shows. */
  String combine(Holder holder, Path path, Type type, String value) {
    List<String> indexes = indexes(path);
    Type field = path.end().type();
    String sum = Text.binary(get(holder, path, indexes), draft.dice.word("+ -"), value);
    boolean needsCast = !field.isPromoted() || !type.widensTo(field);
    return set(holder, path, indexes, fit(path.end(), needsCast ? Text.cast(field, sum) : sum));
  }

  String valueFor(Member field, int depth) {
    return fit(field, draft.expressions.upTo(field.type(), depth));
  }

  List<String> indexes(Path path) {
    return path.shape().stream().map(this::index).toList();
  }

  private String index(int length) {
    if (draft.scope.counters.isEmpty() || draft.dice.percent(20)) {
      return "" + draft.dice.below(length);
    }
    Counter counter = draft.dice.pick(draft.scope.counters);
    // Unguarded, the last turn of the loop may be out of bounds.
    if (counter.most() < length || (!draft.palette.guards() && draft.dice.percent(20))) {
      return draft.dice.percent(80) ? counter.name() : counter.most() + " - " + counter.name();
    }
    return counter.name() + " % " + length;
  }

  /** Mostly brings a value within what a narrow setter takes. */
  private String fit(Member field, String value) {
    if (!field.isNarrow() || !draft.palette.guards()) {
      return value;
    }
    draft.spend(1);
    String suffix = field.type() == Type.LONG ? "L" : "";
    String min = field.min() + suffix;
    String max = field.max() + suffix;
    String masked = Text.binary(value, "&", (field.max() - field.min()) + suffix);
    String fitted =
        draft
            .dice
            .choice()
            .or(2, () -> Text.binary(value, "&", max))
            .or(field.min() < 0, 1, () -> Text.binary(masked, "+", min))
            .or(2, () -> Text.call("Math.max", min, Text.call("Math.min", value, max)))
            .or(field.min() < 0, 1, () -> Text.cast(signed(field), value))
            .or(field.dtype().equals("UINT16"), 1, () -> Text.cast(Type.CHAR, value))
            .roll();
    return field.type() == Type.SHORT ? Text.cast(Type.SHORT, fitted) : fitted;
  }

  private static Type signed(Member field) {
    return Type.NUMBERS.stream().filter(type -> type.max == field.max()).findFirst().orElseThrow();
  }

  private static String flat(Holder holder, Path path, List<String> indexes) {
    return holder.name() + "." + path.getter() + "(" + String.join(", ", indexes) + ")";
  }

  private static String chain(List<Member> steps, List<String> indexes) {
    StringBuilder text = new StringBuilder();
    int used = 0;
    for (Member step : steps) {
      text.append('.').append(step.name()).append("()");
      for (int i = 0; i < step.shape().size(); i++) {
        text.append('[').append(indexes.get(used++)).append(']');
      }
    }
    return text.toString();
  }
}
