package dev.lanes.ecs.storage;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.base.SlotsByKey;
import dev.lanes.ecs.lanes.WriteListener;
import dev.lanes.ecs.spi.FieldIndex;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The indexes of one component's fields. A write only notes its slot, and the next lookup reads the
 * noted slots again. They are exact at each capture, so a restore notes just the slots whose
 * entries have changed since.
 *
 * <p>Any thread may look up or write, hence the lock.
 */
public final class Indexes implements FieldIndex.Source, WriteListener {
  private final Part<?, ?> part;
  private final Core core;
  private final List<Index> indexes = new ArrayList<>();
  private final LongList noted = new LongList();

  /** For visits, of which one may begin within another. */
  private final Deque<LongList> idleLists = new ArrayDeque<>();

  private volatile boolean isAllStale = true;

  /** For each slot, how many captures there had been when an entry of it last changed. */
  private long[] changedAt = {};

  /** The same for the latest change to any slot, and for the latest to all of them. */
  private long anyChangedAt;

  private long allChangedAt;

  Indexes(Part<?, ?> part, Core core) {
    this.part = part;
    this.core = core;
  }

  @Override
  public FieldIndex indexNumbers(LongUnaryOperator field) {
    return add(new Index(field, null));
  }

  @Override
  public FieldIndex indexStrings(LongFunction<@Nullable String> field) {
    return add(new Index(entity -> Objects.hashCode(field.apply(entity)), field));
  }

  @Override
  public void written(int slot) {
    if (!isAllStale) {
      note(slot);
    }
  }

  @Override
  public void allWritten() {
    isAllStale = true;
  }

  synchronized long bytes() {
    return indexes.stream().mapToLong(index -> index.slots.bytes()).sum()
        + (long) Long.BYTES * changedAt.length;
  }

  /** Follows a restore of the world's capture with this number, or any other replacement for 0. */
  synchronized void rewind(long capture) {
    if (capture <= allChangedAt) {
      allWritten();
    } else if (capture <= anyChangedAt) {
      for (int slot = 0; slot < changedAt.length; slot++) {
        if (capture <= changedAt[slot]) {
          written(slot);
        }
      }
    }
  }

  synchronized void trim() {
    indexes.forEach(index -> index.slots = new SlotsByKey());
    changedAt = new long[0];
    allChangedAt = core.captures();
    allWritten();
  }

  private synchronized FieldIndex add(Index index) {
    indexes.add(index);
    allChangedAt = core.captures();
    allWritten();
    return index;
  }

  private synchronized void note(int slot) {
    noted.add(slot);
    isAllStale |= noted.size() > core.index().slotCount();
  }

  synchronized void catchUp() {
    if (indexes.isEmpty()) {
      return;
    }
    if (isAllStale) {
      // First, so that a write from another thread during the scan is noted.
      isAllStale = false;
      for (int slot = 0; slot < core.index().slotCount(); slot++) {
        read(slot);
      }
    } else {
      for (int i = 0; i < noted.size(); i++) {
        read((int) noted.get(i));
      }
    }
    noted.clear();
  }

  private void read(int slot) {
    long entity = holder(slot);
    for (int i = 0; i < indexes.size(); i++) {
      Index index = indexes.get(i);
      if (entity == 0
          ? index.slots.remove(slot)
          : index.slots.put(slot, index.keyOf.applyAsLong(entity))) {
        noteChange(slot);
      }
    }
  }

  private void noteChange(int slot) {
    if (slot >= changedAt.length) {
      changedAt =
          Arrays.copyOf(changedAt, Capacity.grown(changedAt.length, slot + 1L, Handles.MAX_SLOTS));
    }
    anyChangedAt = core.captures();
    changedAt[slot] = anyChangedAt;
  }

  /** Returns the entity in a slot if it has the component, or else 0. */
  private long holder(int slot) {
    long entity = slot < core.index().slotCount() ? core.index().handle(slot) : 0;
    return entity != 0 && part.has(entity) ? entity : 0;
  }

  private final class Index implements FieldIndex {
    private final LongUnaryOperator keyOf;
    private final @Nullable LongFunction<@Nullable String> textOf;
    private SlotsByKey slots = new SlotsByKey();

    Index(LongUnaryOperator keyOf, @Nullable LongFunction<@Nullable String> textOf) {
      this.keyOf = keyOf;
      this.textOf = textOf;
    }

    @Override
    public long find(long value) {
      return match(value, null, null);
    }

    @Override
    public long find(@Nullable String value) {
      return match(Objects.hashCode(value), value, null);
    }

    @Override
    public void forEach(long value, LongConsumer action) {
      visit(value, null, action);
    }

    @Override
    public void forEach(@Nullable String value, LongConsumer action) {
      visit(Objects.hashCode(value), value, action);
    }

    /** Returns the match in the lowest slot, and lists the slots of all if asked to. */
    private long match(long key, @Nullable String text, @Nullable LongList all) {
      synchronized (Indexes.this) {
        catchUp();
        long lowest = 0;
        for (int slot = slots.first(key), next; slot != SlotsByKey.NONE; slot = next) {
          next = slots.next(slot);
          long entity = holder(slot);
          if (entity == 0) {
            // A loss is never noted.
            slots.remove(slot);
            noteChange(slot);
          } else if (textOf == null || Objects.equals(text, textOf.apply(entity))) {
            lowest = lowest == 0 || slot < Handles.index(lowest) ? entity : lowest;
            if (all != null) {
              all.add(slot);
            }
          }
        }
        return lowest;
      }
    }

    private void visit(long key, @Nullable String text, LongConsumer action) {
      LongList matches;
      synchronized (Indexes.this) {
        matches = idleLists.isEmpty() ? new LongList() : idleLists.pop();
      }
      core.beginIteration();
      try {
        match(key, text, matches);
        matches.sort();
        for (int i = 0; i < matches.size(); i++) {
          action.accept(core.index().handle((int) matches.get(i)));
        }
      } finally {
        core.endIteration();
        matches.clear();
        synchronized (Indexes.this) {
          idleLists.push(matches);
        }
      }
    }
  }
}
