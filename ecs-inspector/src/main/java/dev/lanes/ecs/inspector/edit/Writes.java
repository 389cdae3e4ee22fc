package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Cell;
import dev.lanes.ecs.inspector.view.Form;
import dev.lanes.ecs.inspector.view.Owner;
import dev.lanes.ecs.inspector.view.Values;
import dev.lanes.ecs.tooling.Probe;
import dev.lanes.ecs.tooling.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The changes of values. One that a record's constructor refuses changes nothing. */
record Writes(AnyWorld world, Successors successors, Notes notes) {
  /** What one entity gets, for each of some probes. */
  record Write(Entity entity, List<@Nullable Object> values) {}

  /** Sets a cell through a save's JSON, which checks its text. */
  Change set(Owner owner, Cell cell) {
    return set(owner, cell, null);
  }

  /** Gives entities stored values of one component, which is quick enough for thousands. */
  Change store(List<Probe> probes, List<Write> writes) {
    return store(probes, writes, List.of());
  }

  Change setSingletons(List<Row> rows) {
    return () -> {
      List<Row> before = rows.stream().map(row -> Row.of(world, row.type(), 0, 0)).toList();
      rows.forEach(row -> row.setSingleton(world));
      successors.mend();
      return setSingletons(before);
    };
  }

  /**
   * @param left what the change that this takes back had left there
   */
  private Change set(Owner owner, Cell cell, @Nullable Cell left) {
    return () -> {
      Owner now = owner.map(successors::alive);
      Form form = Values.formOf(world, now);
      Cell before = form.cell(cell.at());
      // A record that is already refused may need several edits to put right.
      boolean wasAccepted = Checks.objection(now.row(world)) == null;
      form.write(world, successors.current(cell));
      String objection = wasAccepted ? Checks.objection(now.row(world)) : null;
      if (objection != null) {
        form.write(world, before);
        throw Refusal.invalid(objection);
      }
      if (cell.dtype() == DType.OBJECT) {
        successors.mend();
      }
      if (left != null && !successors.current(left).equals(before)) {
        notes.add(
            "The game had changed %s.%s since, to %s. What followed from the edit stays."
                .formatted(owner.type().name(), Form.label(cell.at()), before.text()));
      }
      return set(owner, before, Values.formOf(world, now).cell(cell.at()));
    };
  }

  private Change store(List<Probe> probes, List<Write> writes, List<Write> left) {
    return () -> {
      List<Write> before = new ArrayList<>();
      List<Write> done = new ArrayList<>();
      int overtaken = 0;
      for (int i = 0; i < writes.size(); i++) {
        Write write = new Write(successors.current(writes.get(i).entity()), writes.get(i).values());
        if (probes.get(0).isIn(world, write.entity().bits())) {
          Write old = read(probes, write.entity());
          overtaken += left.isEmpty() || old.values().equals(left.get(i).values()) ? 0 : 1;
          before.add(old);
          done.add(write);
          writeChecked(probes, write, before);
        }
      }
      report(probes.get(0), writes.size(), done.size(), overtaken);
      if (probes.get(0).dtype() == DType.ENTITY) {
        successors.mend();
      }
      return store(probes, before, done);
    };
  }

  private void writeChecked(List<Probe> probes, Write write, List<Write> before) {
    Owner owner = new Owner(probes.get(0).type(), write.entity(), null);
    boolean wasAccepted = objection(owner) == null;
    write(probes, write);
    String objection = wasAccepted ? objection(owner) : null;
    if (objection != null) {
      before.forEach(old -> write(probes, old));
      throw Refusal.invalid(objection);
    }
  }

  private @Nullable String objection(Owner owner) {
    try {
      world.get(Objects.requireNonNull(owner.entity()), owner.type().recordClass());
      return null;
    } catch (RuntimeException refused) {
      return Refusal.plain(refused);
    }
  }

  private void report(Probe probe, int wanted, int written, int overtaken) {
    String type = probe.type().name();
    if (written == 0) {
      throw Refusal.invalid("None of those entities has " + type + " now.");
    }
    if (written < wanted) {
      notes.add(
          "Left out %s that died or lost %s.".formatted(Notes.entities(wanted - written), type));
    }
    if (overtaken > 0) {
      notes.add(
          "The game had changed the %s of %s since. What followed from the edit stays."
              .formatted(type, Notes.entities(overtaken)));
    }
  }

  private Write read(List<Probe> probes, Entity entity) {
    List<@Nullable Object> values = new ArrayList<>(probes.size());
    probes.forEach(probe -> values.add(probe.read(world, entity.bits())));
    return new Write(entity, values);
  }

  private void write(List<Probe> probes, Write write) {
    IntStream.range(0, probes.size())
        .forEach(i -> probes.get(i).write(world, write.entity().bits(), write.values().get(i)));
  }
}
