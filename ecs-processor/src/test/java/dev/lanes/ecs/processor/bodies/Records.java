package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;
import dev.lanes.ecs.processor.bodies.Scope.Holder;
import dev.lanes.ecs.processor.bodies.Struct.Member;
import dev.lanes.ecs.processor.bodies.Struct.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes whole records: made, read, kept in locals and set. */
final class Records {
  private final Draft draft;

  Records(Draft draft) {
    this.draft = draft;
  }

  /** Returns a record of a type that has no arrays. */
  String of(Struct struct, int depth) {
    List<String> existing = existing(struct);
    return draft
        .dice
        .choice()
        .or(5, () -> make(struct, depth))
        .or(!existing.isEmpty(), 3, () -> draft.dice.pick(existing))
        .or(
            depth > 0 && draft.has(Feature.TERNARY) && !draft.isSpent(),
            2,
            () ->
                Text.ternary(draft.conditions.of(1), of(struct, depth - 1), of(struct, depth - 1)))
        .roll();
  }

  String make(Struct struct, int depth) {
    List<String> arguments = new ArrayList<>();
    for (Member member : struct.members()) {
      arguments.add(
          member.nested() == null
              ? draft.places.valueFor(member, depth)
              : of(member.nested(), depth - 1));
    }
    return Text.call("new " + struct.name(), arguments.toArray(String[]::new));
  }

  /** Returns the types of record that the scope's holders are or contain. */
  List<Struct> inReach() {
    List<Struct> structs = new ArrayList<>();
    for (Holder holder : draft.scope.holders) {
      structs.add(holder.struct());
      holder.struct().paths().forEach(path -> structs.add(path.end().nested()));
    }
    structs.removeIf(s -> s == null || s.hasArrays() || s.equals(Components.SETTINGS));
    return structs;
  }

  String declare() {
    Holder local = new Holder(draft.name("r"), draft.dice.pick(inReach()), "");
    String start = draft.dice.percent(25) ? "var " + local.name() : local.declaration();
    String text = start + " = " + Text.statement(of(local.struct(), 1));
    draft.scope.holders.add(local);
    if (draft.dice.percent(25)) {
      String change = local.name() + " = " + Text.statement(of(local.struct(), 1));
      text += Text.when(draft.conditions.of(1), change);
    }
    return text;
  }

  String write(Holder ref) {
    List<Path> nested =
        ref.struct().paths().stream().filter(path -> path.end().nested() != null).toList();
    if (!nested.isEmpty() && (ref.struct().hasArrays() || draft.dice.percent(75))) {
      Path path = draft.dice.pick(nested);
      return draft.places.set(ref, path, draft.places.indexes(path), of(path.end().nested(), 2));
    }
    if (ref.struct().hasArrays()) {
      return draft.places.write(ref, 2);
    }
    draft.spend(ref.struct().scalars().size());
    return Text.statement(Text.call(ref.name() + ".set", of(ref.struct(), 1)));
  }

  private List<String> existing(Struct struct) {
    List<String> values = new ArrayList<>();
    for (Holder holder : draft.scope.holders) {
      if (holder.struct().equals(struct)) {
        values.add(holder.name() + (holder.isRecord() ? "" : ".get()"));
      }
      for (Path path : holder.struct().paths()) {
        if (struct.equals(path.end().nested())) {
          values.add(draft.places.get(holder, path, draft.places.indexes(path)));
        }
      }
    }
    return values;
  }
}
