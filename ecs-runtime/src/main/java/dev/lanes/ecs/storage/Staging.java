package dev.lanes.ecs.storage;

import dev.lanes.ecs.spi.ComponentBinding;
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
final class Staging<T extends Record, P> {
  /** More rows than this in one update are a bulk load, whose memory is not worth keeping. */
  static final int KEPT_ROWS = 1 << 17;

  private final ComponentBinding<T, P> binding;
  private final LaneSet<P> lanes;
  private final int maxRows;
  private @Nullable LaneSet<P> defaults;
  private long draftEntity;
  private int committed;
  private int taken;

  Staging(ComponentBinding<T, P> binding, List<Column> columns) {
    this.binding = binding;
    lanes = new LaneSet<>(binding, columns, row -> draftEntity);
    maxRows = lanes.maxRows();
  }

  /** Writes a record to the draft row. {@code entity} only words a refusal, and may be 0. */
  void draft(long entity, Record value) {
    openDraft(entity);
    binding.store(lanes.pool(), committed, binding.recordClass().cast(value));
  }

  /** Writes the component's defaults to the draft row. */
  void draftDefault(long entity) {
    if (defaults == null) {
      defaults = LaneSet.defaults(binding);
    }
    draftCopy(entity, defaults, 0);
  }

  /** Copies a row of the same component to the draft row. */
  void draftCopy(long entity, LaneSet<?> from, int row) {
    openDraft(entity);
    lanes.copyRow(from, row, committed);
  }

  void commit() {
    committed++;
  }

  void discardDraft() {
    lanes.release(committed, Math.min(committed + 1, lanes.capacity()));
  }

  /** Moves the oldest committed value to a row. */
  void takeInto(LaneSet<?> target, int row) {
    target.copyRow(lanes, taken++, row);
    if (taken == committed) {
      if (committed > KEPT_ROWS) {
        lanes.resize(0, 0);
      } else {
        lanes.release(0, committed);
      }
      committed = 0;
      taken = 0;
    }
  }

  void reserve(int more) {
    if (more > lanes.capacity() - committed) {
      if (more > maxRows - committed) {
        throw Refusals.tooManyRows(binding.name(), maxRows);
      }
      lanes.resize(Capacity.grown(lanes.capacity(), committed + more, maxRows), committed);
    }
  }

  private void openDraft(long entity) {
    draftEntity = entity;
    reserve(1);
  }
}
