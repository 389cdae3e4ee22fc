package dev.lanes.ecs.run;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.slots.EntityBytes;
import dev.lanes.ecs.slots.FixedQuery;
import dev.lanes.ecs.spi.SlotBatch;
import org.jspecify.annotations.Nullable;

/** A system's loop over the slots of a fixed world. */
public final class FixedRun extends SystemRun<SlotBatch> {
  private final FixedQuery query;
  private final EntityBytes table;
  private final Watch watch;

  /** For each watched component, the slots that the system has yet to see. */
  private final long[][] unseen;

  public FixedRun(FixedQuery query, Watch watch, boolean isParallel, boolean hasCommands) {
    super(query.core(), isParallel, hasCommands);
    this.query = query;
    this.watch = watch;
    table = query.table();
    unseen = new long[watch.count()][];
  }

  @Override
  SystemRun<SlotBatch> twin(boolean isParallel, boolean hasCommands) {
    return new FixedRun(query, watch, isParallel, hasCommands);
  }

  @Override
  Stretch<SlotBatch> newStretch() {
    return new Runs();
  }

  @Override
  void open() {
    for (int w = 0; w < unseen.length; w++) {
      unseen[w] =
          query
              .core()
              .parts()
              .all()
              .get(watch.part(w).id())
              .changes()
              .catchUp(watch.watcher(w), table.used());
    }
  }

  @Override
  int countRows() {
    return table.used();
  }

  @Override
  void markSeen() {
    open();
    for (long[] bits : unseen) {
      for (int word = 0; word < ChangeBits.words(table.used()); word++) {
        for (long left = bits[word]; left != 0; left &= left - 1) {
          int slot = word << 6 | Long.numberOfTrailingZeros(left);
          if (slot < table.used() && query.accepts(slot)) {
            bits[word] &= ~(1L << slot);
          }
        }
      }
    }
  }

  /** Returns the first changed slot from this one, or one at or past the end. */
  private int nextChanged(int first, int end) {
    for (int slot = first; slot < end; slot = (slot | 63) + 1) {
      long bits = 0;
      for (long[] each : unseen) {
        bits |= each[slot >>> 6];
      }
      if (bits >>> slot != 0) {
        return slot + Long.numberOfTrailingZeros(bits >>> slot);
      }
    }
    return end;
  }

  private final class Runs extends Stretch<SlotBatch> implements SlotBatch {
    private boolean isFresh;
    private int from;
    private int to;
    private int end;

    Runs() {
      super(query.core());
    }

    @Override
    void begin(int first, int limit) {
      isFresh = true;
      to = boundary(first);
      end = boundary(limit);
    }

    @Override
    @Nullable SlotBatch next() {
      boolean wasFresh = isFresh;
      isFresh = false;
      return wasFresh ? this : null;
    }

    @Override
    public boolean nextRun() {
      if (unseen.length == 0) {
        from = query.nextMatch(to, end);
        to = query.nextMiss(from, end);
      } else {
        from = nextChanged(to, end);
        while (from < end && !query.accepts(from)) {
          from = nextChanged(from + 1, end);
        }
        to = from + 1;
      }
      return from < end;
    }

    @Override
    public int from() {
      return from;
    }

    @Override
    public int to() {
      return to;
    }

    @Override
    public Entity entity(int slot) {
      return Entity.of(slot, table.generation(slot));
    }

    @Override
    public long entityBits(int slot) {
      return Handles.bits(slot, table.generation(slot));
    }

    /** No two threads may write one word of change bits. */
    private int boundary(int slot) {
      if (slot >= table.used()) {
        return table.used();
      }
      return query.hasTracked() ? slot & ~63 : slot;
    }
  }
}
