package dev.lanes.ecs.schedule;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.state.compare.Trace;
import dev.lanes.ecs.storage.Core;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A hash of the world after each system of the latest ticks, to find where two peers drift apart.
 * Give it to {@link Group#recordHashes}, and compare the {@link #text} of two.
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public final class HashLog {
  /**
   * Where two logs first differ.
   *
   * @param system the name of a job, which " (commands)" follows if what it queued differs;
   *     "update()" for the observers at the end of the tick, or "(start)" if the worlds differed
   *     before it
   */
  public record Drift(long tick, String system) {}

  private record Entry(long hash, String system) {}

  private static final String START = "(start)";
  private static final String HEADING = "lanes-hashes 1";

  private final int capacity;
  private final LongSupplier clock;
  private final NavigableMap<Long, List<Entry>> ticks = new TreeMap<>();

  /**
   * Makes an empty log.
   *
   * @param ticks how many to keep
   * @param tick gives the number that all peers have for the tick about to run. After a rollback, a
   *     tick's new hashes replace its old ones, and those of later ticks go.
   */
  public HashLog(int ticks, LongSupplier tick) {
    if (ticks < 1) {
      throw new EcsException("A log cannot keep " + ticks + " ticks. Pass 1 or more.");
    }
    capacity = ticks;
    clock = Objects.requireNonNull(tick, "tick");
  }

  /**
   * Returns the first step that differs in the ticks that two logs' texts both have, or null if
   * they agree. It refuses logs that have no tick in common.
   */
  public static @Nullable Drift firstDrift(String one, String other) {
    NavigableMap<Long, List<Entry>> ours = parse(one, "first");
    NavigableMap<Long, List<Entry>> theirs = parse(other, "second");
    ours.keySet().retainAll(theirs.keySet());
    if (ours.isEmpty()) {
      throw new EcsException(
          "The logs have no tick in common. Keep more ticks, and number them alike on both peers.");
    }
    for (Map.Entry<Long, List<Entry>> tick : ours.entrySet()) {
      String system = culprit(tick.getValue(), Objects.requireNonNull(theirs.get(tick.getKey())));
      if (system != null) {
        return new Drift(tick.getKey(), system);
      }
    }
    return null;
  }

  /** Returns a heading, and then a line for each step: its tick, its hash and its name. */
  public String text() {
    StringBuilder text = new StringBuilder(HEADING).append('\n');
    ticks.forEach(
        (tick, entries) -> {
          for (Entry entry : entries) {
            text.append(tick).append(' ').append(entry.hash).append(' ');
            text.append(entry.system).append('\n');
          }
        });
    return text.toString();
  }

  /** Returns what hears of the tick's steps, and passes them on to another. */
  Consumer<String> beginTick(Core core, @Nullable Consumer<String> next) {
    long tick = clock.getAsLong();
    ticks.tailMap(tick, true).clear();
    List<Entry> entries = new ArrayList<>();
    ticks.put(tick, entries);
    if (ticks.size() > capacity) {
      ticks.pollFirstEntry();
    }
    Consumer<String> adder =
        system ->
            entries.add(
                new Entry(
                    new Trace(core, null).hash(), system.replace('\n', ' ').replace('\r', ' ')));
    adder.accept(START);
    return next == null ? adder : adder.andThen(next);
  }

  /** Passes over the steps that changed nothing, such as a sound that only one peer plays. */
  private static @Nullable String culprit(List<Entry> here, List<Entry> there) {
    int i = 0;
    int j = 0;
    while (i < here.size() && j < there.size() && here.get(i).hash == there.get(j).hash) {
      i = nextChange(here, i);
      j = nextChange(there, j);
    }
    if (i == here.size() || j == there.size()) {
      return i < here.size() ? here.get(i).system : j < there.size() ? there.get(j).system : null;
    }
    String ours = here.get(i).system;
    String theirs = there.get(j).system;
    boolean isTheirsEarlier =
        has(here.subList(0, i), theirs) || has(there.subList(j, there.size()), ours);
    return isTheirsEarlier ? theirs : ours;
  }

  private static int nextChange(List<Entry> steps, int from) {
    int next = from + 1;
    while (next < steps.size() && steps.get(next).hash == steps.get(from).hash) {
      next++;
    }
    return next;
  }

  private static boolean has(List<Entry> steps, String system) {
    return steps.stream().anyMatch(step -> step.system.equals(system));
  }

  private static NavigableMap<Long, List<Entry>> parse(String text, String which) {
    List<String> lines = text.lines().map(String::strip).toList();
    int first = 0;
    while (first < lines.size() && lines.get(first).isEmpty()) {
      first++;
    }
    if (first == lines.size() || !lines.get(first).replace("\uFEFF", "").equals(HEADING)) {
      throw new EcsException(
          "The %s log does not start with \"%s\". Pass what text() returned."
              .formatted(which, HEADING));
    }
    NavigableMap<Long, List<Entry>> ticks = new TreeMap<>();
    for (int line = first + 1; line < lines.size(); line++) {
      if (lines.get(line).isEmpty()) {
        continue;
      }
      String[] words = (lines.get(line) + "  ").split(" ", 3);
      try {
        ticks
            .computeIfAbsent(Long.parseLong(words[0]), tick -> new ArrayList<>())
            .add(new Entry(Long.parseLong(words[1]), words[2].strip()));
      } catch (NumberFormatException bad) {
        throw new EcsException(
            "Line %s of the %s log is not a tick, a hash and a name. Pass what text() returned."
                .formatted(line + 1, which),
            bad);
      }
    }
    return ticks;
  }
}
