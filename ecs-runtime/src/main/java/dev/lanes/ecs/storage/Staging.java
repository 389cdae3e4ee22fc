package dev.lanes.ecs.storage;

import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Draft;
import java.util.List;
import java.util.Objects;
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
public final class Staging<T extends Record, P> implements Draft<P> {
  /** More rows than this in one update are a bulk load, whose memory is not worth keeping. */
  static final int KEPT_ROWS = 1 << 17;

  private final ComponentBinding<T, P> binding;
  private final LaneSet<P> lanes;
  private final int maxRows;
  private @Nullable LaneSet<P> defaults;

  /** Where a batch is filled, so that all its components have the same rows. */
  private @Nullable LaneSet<P> batch;

  private long draftEntity;
  private int committed;
  private int taken;

  Staging(ComponentBinding<T, P> binding, List<Column> columns) {
    this.binding = binding;
    lanes = new LaneSet<>(binding, columns, row -> draftEntity);
    maxRows = lanes.maxRows();
  }

  @Override
  public P pool() {
    return lanes.pool();
  }

  @Override
  public int row() {
    return committed;
  }

  @Override
  public P batchPool() {
    return Objects.requireNonNull(batch).pool();
  }

  /** Writes the component's defaults to the draft row. */
  void draftDefault(long entity) {
    draftCopy(entity, defaults(), 0);
  }

  /** Makes this many rows of defaults, for which draft rows have been opened. */
  void openBatch(int count) {
    if (batch == null || batch.capacity() < count) {
      batch = defaults().blank(Capacity.grown(0, count, maxRows));
    }
    batch.fillRows(defaults(), count);
  }

  /** Copies the rows of the batch to draft rows if they were filled, and lets go of them. */
  void closeBatch(int count, boolean filled) {
    LaneSet<P> rows = Objects.requireNonNull(batch);
    if (filled) {
      lanes.copyRows(rows, committed, count);
    }
    rows.release(0, count);
    batch = count > KEPT_ROWS ? null : rows;
  }

  /** Copies a row of the same component to the draft row. */
  void draftCopy(long entity, LaneSet<?> from, int row) {
    openDrafts(entity, 1);
    lanes.copyRow(from, row, committed);
  }

  public void commit() {
    committed++;
  }

  void discardDraft() {
    lanes.release(committed, Math.min(committed + 1, lanes.capacity()));
  }

  public void reserve(int more) {
    if (more > lanes.capacity() - committed) {
      if (more > maxRows - committed) {
        throw Refusals.tooManyRows(binding.name(), maxRows);
      }
      lanes.resize(Capacity.grown(lanes.capacity(), committed + more, maxRows), committed);
    }
  }

  boolean openDraftIfRoom() {
    draftEntity = 0;
    return committed < lanes.capacity();
  }

  void openDrafts(long entity, int count) {
    draftEntity = entity;
    reserve(count);
  }

  private LaneSet<P> defaults() {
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

  void commit(int count) {
    committed += count;
  }

  /** Returns the lanes of the committed and the draft rows. */
  public LaneSet<P> lanes() {
    return lanes;
  }

  /** Returns the row of the oldest committed value. */
  public int oldest() {
    return taken;
  }

  public void dropOldest() {
    if (++taken == committed) {
      clear();
    }
  }

  /** Moves the oldest committed value to a row. */
  void takeInto(LaneSet<?> target, int row) {
    target.copyRow(lanes, taken, row);
    dropOldest();
  }

  public void clear() {
    if (committed > KEPT_ROWS) {
      lanes.resize(0, 0);
    } else {
      lanes.release(0, committed);
    }
    committed = 0;
    taken = 0;
  }
}
