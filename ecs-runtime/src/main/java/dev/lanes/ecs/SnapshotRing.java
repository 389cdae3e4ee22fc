package dev.lanes.ecs;

import dev.lanes.ecs.storage.Internals;
import java.util.Arrays;
import java.util.Objects;

/**
 * Snapshots of a world's last few ticks, for rollback. Once each has been used, it makes no
 * garbage.
 *
 * <p>Ticks are any rising numbers. Going back to one, by a restore or by capturing it again,
 * forgets the later ones, which belong to a future that did not happen.
 */
public final class SnapshotRing {
  private final AnyWorld world;
  private final Snapshot[] snapshots;
  private final long[] ticks;
  private int first;
  private int size;

  /** Makes an empty ring that keeps this many ticks. */
  public SnapshotRing(AnyWorld world, int capacity) {
    if (capacity < 1) {
      throw new EcsException("A ring cannot keep " + capacity + " ticks. Pass 1 or more.");
    }
    this.world = Objects.requireNonNull(world, "world");
    snapshots = new Snapshot[capacity];
    Arrays.setAll(snapshots, place -> new Snapshot());
    ticks = new long[capacity];
  }

  /** Captures the world as this tick, in place of the oldest if the ring is full. */
  public void capture(long tick) {
    int earlier = countBefore(tick);
    int place = place(earlier);
    world.capture(snapshots[place]);
    ticks[place] = tick;
    if (earlier == ticks.length) {
      first = place(1);
    } else {
      size = earlier + 1;
    }
  }

  /** Restores the world to a tick that the ring {@link #contains}, and keeps that tick. */
  public void restore(long tick) {
    Snapshot snapshot = get(tick);
    Internals.core(world).requireNoIteration("restore");
    size = countBefore(tick) + 1;
    world.restore(snapshot);
  }

  /** Returns whether it can restore this tick. */
  public boolean contains(long tick) {
    int earlier = countBefore(tick);
    return earlier < size && ticks[place(earlier)] == tick;
  }

  /** Returns the snapshot of a tick, which a later capture overwrites. */
  public Snapshot get(long tick) {
    if (!contains(tick)) {
      throw new EcsException(
          "The ring has no tick "
              + tick
              + (size == 0 ? ": it is empty" : ": it runs from " + oldest() + " to " + newest())
              + ". Capture each tick, and keep more than you may roll back.");
    }
    return snapshots[place(countBefore(tick))];
  }

  /** Returns how many ticks it holds. */
  public int size() {
    return size;
  }

  /** Returns the first tick that it holds. */
  public long oldest() {
    return tick(0);
  }

  /** Returns the last tick that it holds. */
  public long newest() {
    return tick(size - 1);
  }

  private long tick(int position) {
    if (size == 0) {
      throw new EcsException("The ring is empty. Capture a tick first.");
    }
    return ticks[place(position)];
  }

  private int countBefore(long tick) {
    int count = size;
    while (count > 0 && ticks[place(count - 1)] >= tick) {
      count--;
    }
    return count;
  }

  private int place(int position) {
    return (first + position) % ticks.length;
  }
}
