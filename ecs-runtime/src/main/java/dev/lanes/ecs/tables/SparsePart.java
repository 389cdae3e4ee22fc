package dev.lanes.ecs.tables;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.SparseSet;
import dev.lanes.ecs.storage.Refusals;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A component that splits no archetype. Each table knows which of its rows have it, and its values
 * are here. A tag that is not tracked has none, and all its entities share row 0.
 *
 * @param <T> its record
 * @param <P> its generated pool
 */
public final class SparsePart<T extends Record, P> extends TablePart<T, P> implements SparseSet<P> {
  private final TableCore core;
  private final TableIndex index;
  private final boolean hasValues;
  private final @Nullable P[] pools;

  /**
   * The slots that the queue will add it to or remove it from. A {@code BitSet} would rescan its
   * words.
   */
  private long[] flipped = {};

  private PackedRows<P> rows;

  /** Its place among the schema's sparse components. */
  private int number;

  SparsePart(int id, ComponentBinding<T, P> binding, TableCore core) {
    super(id, binding, core);
    this.core = core;
    index = core.index();
    hasValues = !columns().isEmpty() || binding.traits().contains(Trait.TRACKED);
    pools = Arrays.copyOf(binding.noPools(), 1);
    rows = newRows();
  }

  @Override
  public boolean has(long entity) {
    if (hasValues) {
      return index.isPlaced(entity) && rows.row(Handles.index(entity)) >= 0;
    }
    int table = index.tableOf(entity);
    return table >= 0
        && core.tables().get(table).members().has(number, index.rowOfSlot(Handles.index(entity)));
  }

  @Override
  public boolean holds(long owner, long target) {
    return has(owner);
  }

  @Override
  public @Nullable P[] pools() {
    return pools;
  }

  @Override
  public P pool(@Nullable P[] unused, long entity) {
    return lanesOf(entity).pool();
  }

  @Override
  public P ownPool() {
    return rows.lanes().pool();
  }

  @Override
  public int row(long entity) {
    return hasValues ? rows.row(Handles.index(entity)) : 0;
  }

  @Override
  public int rowOf(Archetype archetype, int row) {
    Table table = (Table) archetype;
    if (hasValues) {
      return rows.row(table.slot(row));
    }
    return table.members().has(number, row) ? 0 : -1;
  }

  @Override
  public LaneSet<P> lanesOf(long entity) {
    if (!has(entity)) {
      throw Refusals.unreadable(entity, binding().name(), index);
    }
    return rows.lanes();
  }

  @Override
  public int rowOf(long entity, long target) {
    return row(entity);
  }

  @Override
  public ChangeBits changesOf(long entity) {
    return changes();
  }

  @Override
  public long bytes() {
    return rows.bytes(rows.capacity())
        + (long) Long.BYTES * flipped.length
        + core.tables().stream().mapToLong(table -> table.members().bytes(number)).sum();
  }

  /** Returns the changes of a tracked one, by the rows of {@link #ownPool}. */
  public ChangeBits changes() {
    return Objects.requireNonNull(rows.lanes().changes());
  }

  /** Returns how many rows {@link #ownPool} has in use. */
  public int size() {
    return rows.size();
  }

  public long entityAt(int row) {
    return hasValues ? index.handle(rows.slot(row)) : 0;
  }

  @Override
  @Nullable Copy newCopy() {
    return hasValues ? new SparseCopy(number, rows) : null;
  }

  @Override
  Runnable prepareReset() {
    return prepare(newRows());
  }

  @Override
  void trim() {
    rows.trim();
    flipped = new long[0];
  }

  /** Returns the step that takes rows from {@link #newRows}. */
  @SuppressWarnings("unchecked") // they are of this component
  Runnable prepare(PackedRows<?> replacement) {
    replacement.lanes().markAllChanged();
    return () -> rows = (PackedRows<P>) replacement;
  }

  PackedRows<P> newRows() {
    return new PackedRows<>(
        new LaneSet<>(binding(), columns(), this::entityAt).heardBy(writeListener()));
  }

  PackedRows<P> rows() {
    return rows;
  }

  boolean hasValues() {
    return hasValues;
  }

  int number() {
    return number;
  }

  void setNumber(int place) {
    number = place;
  }

  /** Returns whether a live entity will have it after the queue. */
  boolean willHave(long entity) {
    int slot = Handles.index(entity);
    // A slot is freed only once its row has gone, so the row is this entity's.
    boolean has = hasValues ? rows.row(slot) >= 0 : has(entity);
    return has != (slot >>> 6 < flipped.length && (flipped[slot >>> 6] & (1L << slot)) != 0);
  }

  /** Notes that an add or a removal has been queued. */
  void flip(int slot) {
    if (slot >>> 6 >= flipped.length) {
      flipped =
          Arrays.copyOf(flipped, Math.max((slot >>> 6) + 1, flipped.length + flipped.length / 4));
    }
    flipped[slot >>> 6] ^= 1L << slot;
  }

  /** Notes that one has been applied. */
  void flipBack(int slot) {
    flipped[slot >>> 6] ^= 1L << slot;
  }

  void discardQueued() {
    Arrays.fill(flipped, 0);
  }

  void dropValue(int slot) {
    if (hasValues && rows.row(slot) >= 0) {
      rows.remove(slot);
    }
  }
}
