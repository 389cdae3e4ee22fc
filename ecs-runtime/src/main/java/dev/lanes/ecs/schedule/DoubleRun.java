package dev.lanes.ecs.schedule;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Difference;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.state.compare.HeldObjects;
import dev.lanes.ecs.state.compare.Trace;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a tick twice from one snapshot, and compares the two runs after each step. */
final class DoubleRun {
  /** One run of the tick, which names each step when it is done. */
  interface Tick {
    void run(Consumer<String> afterStep);
  }

  private record Step(String name, Trace trace) {}

  private static final String MUTATION_REMEDY =
      " A snapshot holds the object itself, so no rollback undoes that. Set the field to a new object, or use a List, a Set or a Map.";

  private final AnyWorld world;
  private final Core core;
  private final Snapshot snapshot = new Snapshot();
  private final List<Step> steps = new ArrayList<>();
  private int repeated;
  private @Nullable String finding;

  DoubleRun(AnyWorld world) {
    this.world = world;
    core = Internals.core(world);
  }

  /** Returns what was first found wrong, or null. The world has then had one tick, either way. */
  @Nullable String check(Tick tick) {
    core.requireNothingQueued("check determinism");
    steps.clear();
    repeated = 0;
    finding = null;
    world.capture(snapshot);
    Trace start = new Trace(core, null);
    HeldObjects objects = new HeldObjects(core);
    tick.run(name -> note(name, start, objects));
    if (finding != null) {
      return finding;
    }
    world.restore(snapshot);
    Difference kept = start.firstDifference(new Trace(core, null));
    awaitAnotherMillisecond();
    tick.run(this::compare);
    return kept == null ? finding : blameMutation(start, kept);
  }

  private void note(String name, Trace start, HeldObjects objects) {
    Trace before = steps.isEmpty() ? start : steps.get(steps.size() - 1).trace;
    steps.add(new Step(name, new Trace(core, before)));
    Difference change = finding == null ? objects.firstChange() : null;
    if (change != null) {
      finding = mutation(name, change);
    }
  }

  private void compare(String name) {
    if (finding != null || repeated == steps.size()) {
      return;
    }
    Step first = steps.get(repeated++);
    if (!first.name.equals(name)) {
      finding =
          "one run went on with %s, and the other with %s. Make each job's condition depend on the world alone."
              .formatted(first.name, name);
      return;
    }
    Difference found = first.trace.firstDifference(new Trace(core, null));
    if (found != null) {
      finding =
          ("after %s, %s was %s in the first run and %s in the second. Keep all that a tick depends on in the"
                  + " world: a random seed in a singleton, no clock, and no state in a static field or a resource.")
              .formatted(name, place(found), found.here(), found.there());
    }
  }

  /** For a difference that the restore did not take back. */
  private String blameMutation(Trace start, Difference kept) {
    return steps.stream()
        .filter(step -> start.differsAt(kept, step.trace))
        .findFirst()
        .map(step -> mutation(step.name, kept))
        .orElse(
            "a restore changed %s from %s to %s. Let no onRestore observer write to the world."
                .formatted(place(kept), kept.here(), kept.there()));
  }

  private static String mutation(String system, Difference change) {
    return "%s changed the object in %s from %s to %s."
            .formatted(system, place(change), change.here(), change.there())
        + MUTATION_REMEDY;
  }

  private static String place(Difference found) {
    Class<?> type = found.component();
    String entity = found.entity() == null ? "" : found.entity() + " ";
    String field = found.field() == null ? "" : "." + found.field();
    return (entity + (type == null ? "" : type.getSimpleName()) + field).strip();
  }

  /** Or a short tick would read the same time from the clock in both runs. */
  private static void awaitAnotherMillisecond() {
    long then = System.currentTimeMillis();
    long now = then;
    while (now == then) {
      now = System.currentTimeMillis();
    }
  }
}
