package dev.lanes.ecs.inspector.time;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.tooling.Jobs;
import dev.lanes.ecs.tooling.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks at some values around each stage of a frame, to see who changes them. */
final class Tracer implements Jobs.Listener {
  private static final Object ABSENT = new Object();
  private static final int MAX_WRITERS = 8;

  private final AnyWorld world;
  private final Set<Jobs.Described> ran = new LinkedHashSet<>();
  private final List<Jobs.Described> running = new ArrayList<>();
  private final Map<Watched, List<String>> writers = new HashMap<>();
  private List<Jobs.Described> ranBefore = List.of();
  private List<Watched> watched = List.of();
  private @Nullable Object[] seen = {};
  private boolean isTracing;

  Tracer(AnyWorld world) {
    this.world = world;
  }

  void begin(List<Watched> values) {
    // What an idle frame wrote belongs to the next moment.
    finished();
    watched = values;
    seen = seen.length == values.size() ? seen : new Object[values.size()];
    for (int i = 0; i < seen.length; i++) {
      seen[i] = read(watched.get(i));
    }
    isTracing = true;
  }

  /** Returns whether a frame has begun, and run no job. */
  boolean isIdle() {
    return isTracing && ran.isEmpty();
  }

  /** Returns null if no frame has begun. */
  @Nullable Trace end() {
    if (!isTracing) {
      return null;
    }
    finished();
    isTracing = false;
    List<Jobs.Described> jobs = List.copyOf(ran);
    // Most frames run the same jobs, and then share a list.
    ranBefore = jobs.equals(ranBefore) ? ranBefore : jobs;
    Trace trace = new Trace(ranBefore, Map.copyOf(writers));
    ran.clear();
    writers.clear();
    return trace;
  }

  @Override
  public void starting(List<? extends Jobs.Described> stage) {
    if (isTracing) {
      finished();
      running.addAll(stage);
      ran.addAll(stage);
    }
  }

  @Override
  public void finished() {
    for (int i = 0; isTracing && i < seen.length; i++) {
      Object now = read(watched.get(i));
      if (!Row.isSame(now, seen[i])) {
        seen[i] = now;
        blame(watched.get(i));
      }
    }
    running.clear();
  }

  private void blame(Watched value) {
    String writer =
        running.stream()
            .filter(job -> job.mayWrite(value.probe().type().recordClass()))
            .map(Jobs.Described::name)
            .findFirst()
            .orElse(Trace.OUTSIDE);
    List<String> known = writers.computeIfAbsent(value, key -> new ArrayList<>());
    if (known.size() < MAX_WRITERS && !known.contains(writer)) {
      known.add(writer);
    }
  }

  private @Nullable Object read(Watched value) {
    return value.isIn(world) ? value.probe().read(world, value.owner()) : ABSENT;
  }
}
