package dev.lanes.ecs.storage;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of one component that wait for {@code update()}, first in, first out. They cannot go
 * straight to their table, since growing it would pull the arrays from under a running loop.
 *
 * <p>A value is first written to the <i>draft</i> row and then committed, so a call that is refused
 * halfway through its components leaves nothing behind.
 *
 * @param <T> the component's record
 * @param <P> its generated pool
 */
public final class Staging<T extends Record, P> {
  /** More rows than this in one update are a bulk load, whose memory is not worth keeping. */
  public static final int KEPT_ROWS = 1 << 17;

  private final ComponentBinding<T, P> binding;
  private final LaneSet<P> lanes;
  private final int maxRows;
  private @Nullable LaneSet<P> defaults;

  private long draftEntity;
  private int committed;
  private int taken;

  /** The slot of the entity that each row is for, as far as {@code owned}. */
  private int[] owners = {};

  private int owned;

  /** The inverse of the first {@code indexed} owners. Only a put or a merge needs it. */
  private int[] rowOfSlot = {};

  private int indexed;

  public Staging(ComponentBinding<T, P> binding, List<Column> columns) {
    this.binding = binding;
    lanes = new LaneSet<>(binding, columns, row -> draftEntity);
    maxRows = lanes.maxRows();
  }

  /** Returns the draft row. */
  public int row() {
    return committed;
  }

  /** Writes the component's defaults to the draft row. */
  void draftDefault(long entity) {
    draftCopy(entity, defaults(), 0);
  }

  /** Copies a row of the same component to the draft row. */
  public void draftCopy(long entity, LaneSet<?> from, int row) {
    openDrafts(entity, 1);
    lanes.copyRow(from, row, committed);
  }

  public void commit() {
    committed++;
  }

  /** Says whose the oldest committed row without an owner is. */
  public void assign(int slot) {
    owners[owned++] = slot;
  }

  /** Returns the newest row that waits for the entity in this slot, or -1. */
  int rowOf(int slot) {
    for (; indexed < owned; indexed++) {
      if (owners[indexed] >= rowOfSlot.length) {
        rowOfSlot =
            Arrays.copyOf(
                rowOfSlot,
                Capacity.grown(rowOfSlot.length, owners[indexed] + 1L, Handles.MAX_SLOTS));
      }
      rowOfSlot[owners[indexed]] = indexed;
    }
    // An entry may be left from an earlier update.
    int row = slot < rowOfSlot.length ? rowOfSlot[slot] : -1;
    return row >= taken && row < owned && owners[row] == slot ? row : -1;
  }

  public void discardDraft() {
    lanes.release(committed, Math.min(committed + 1, lanes.capacity()));
  }

  public void reserve(int more) {
    if (more > lanes.capacity() - committed) {
      if (more > maxRows - committed) {
        throw Refusals.tooManyRows(binding.name(), maxRows);
      }
      int capacity = Capacity.grown(lanes.capacity(), committed + more, maxRows);
      owners = Arrays.copyOf(owners, capacity);
      lanes.resize(capacity, committed);
    }
  }

  private void openDrafts(long entity, int count) {
    draftEntity = entity;
    reserve(count);
  }

  public LaneSet<P> defaults() {
    if (defaults == null) {
      defaults = LaneSet.defaults(binding);
    }
    return defaults;
  }

  /**
   * Writes a record, or the defaults for null, to the draft row. {@code entity} only words a
   * refusal, and may be 0.
   */
  public void draft(long entity, @Nullable Record value) {
    if (value == null) {
      draftDefault(entity);
    } else {
      openDrafts(entity, 1);
      binding.store(lanes.pool(), committed, binding.recordClass().cast(value));
    }
  }

  /** Returns the lanes of the committed and the draft rows. */
  public LaneSet<P> lanes() {
    return lanes;
  }

  /** Returns the row of the oldest committed value. */
  public int oldest() {
    return taken;
  }

  /** Moves the oldest committed value to a row. */
  public void takeInto(LaneSet<?> target, int row) {
    target.copyRow(lanes, taken, row);
    drop(1);
  }

  public void clear() {
    if (committed > KEPT_ROWS) {
      trim();
    } else {
      lanes.release(0, committed);
    }
    committed = 0;
    taken = 0;
    owned = 0;
    indexed = 0;
  }

  /** Lets go of its arrays, with nothing queued. */
  void trim() {
    lanes.resize(0, 0);
    owners = new int[0];
    rowOfSlot = new int[0];
  }

  long bytes() {
    return lanes.bytes() + (long) Integer.BYTES * (owners.length + rowOfSlot.length);
  }

  /** Forgets the oldest committed values. */
  public void drop(int count) {
    taken += count;
    if (taken == committed) {
      clear();
    }
  }

  /** Moves the oldest committed values to adjacent rows, which then count as changed. */
  public void takeInto(LaneSet<?> target, int first, int count) {
    target.copyRange(lanes, taken, first, count);
    target.markChanged(first, count);
    drop(count);
  }

  /** Commits a copy of the first rows of the same component, for which there is room. */
  public void commitAll(LaneSet<?> from, int count) {
    lanes.copyRange(from, 0, committed, count);
    committed += count;
  }
}
