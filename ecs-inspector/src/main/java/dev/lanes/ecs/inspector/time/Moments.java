package dev.lanes.ecs.inspector.time;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Json;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The moments that fit a budget, oldest first, and which of them the world is at. */
final class Moments {
  private final Deque<Moment> kept = new ArrayDeque<>();
  private final long budget;
  private long bytes;
  private long present;

  /** Rises when later moments are dropped, since their numbers are then used again. */
  private int branch;

  private int readers;

  Moments(long budget) {
    this.budget = budget;
  }

  synchronized boolean hasLater() {
    return !kept.isEmpty() && kept.getLast().number() > present;
  }

  boolean fits(long size) {
    return size <= budget;
  }

  /**
   * Drops those after the present, and then the oldest until one of this size fits. Returns one
   * whose snapshot may be overwritten, and for whose bytes there is room too.
   */
  synchronized @Nullable Moment makeRoom(long size) {
    if (hasLater()) {
      branch++;
      while (kept.getLast().number() > present) {
        bytes -= kept.removeLast().bytes();
      }
    }
    Moment dropped = null;
    while (!kept.isEmpty() && bytes + size > budget) {
      dropped = kept.removeFirst();
      bytes -= dropped.bytes();
    }
    boolean isReusable =
        dropped != null
            && readers == 0
            && dropped.bytes() <= 2 * size
            && bytes + dropped.bytes() <= budget;
    return isReusable ? dropped : null;
  }

  synchronized void add(long frame, Snapshot snapshot, long size, @Nullable Trace trace) {
    kept.add(new Moment(++present, frame, snapshot, size, trace));
    bytes += size;
  }

  synchronized Moment moveTo(LongUnaryOperator fromPresent) {
    long number = fromPresent.applyAsLong(present);
    if (kept.isEmpty()) {
      throw Refusal.invalid("The timeline is empty, so there is nothing to go back to.");
    }
    present = Math.max(kept.getFirst().number(), Math.min(number, kept.getLast().number()));
    return kept.stream().skip(present - kept.getFirst().number()).findFirst().orElseThrow();
  }

  /** Gives a reader them all, and the position of the present. None is overwritten meanwhile. */
  <T> T read(BiFunction<List<Moment>, Integer, T> reader) {
    List<Moment> all;
    int position;
    synchronized (this) {
      all = List.copyOf(kept);
      position = all.isEmpty() ? -1 : (int) (present - all.get(0).number());
      readers++;
    }
    try {
      return reader.apply(all, position);
    } finally {
      synchronized (this) {
        readers--;
      }
    }
  }

  synchronized void clear() {
    kept.clear();
    bytes = 0;
  }

  synchronized ObjectNode toJson() {
    ObjectNode json = Json.object().put("at", present).put("branch", branch);
    json.put("first", kept.isEmpty() ? present : kept.getFirst().number());
    json.put("last", kept.isEmpty() ? present : kept.getLast().number());
    return json.put("bytes", bytes).put("budget", budget);
  }
}
