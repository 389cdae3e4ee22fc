package dev.lanes.ecs.lanes;

import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Draft;
import dev.lanes.ecs.spi.Lanes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The arrays of one component for some rows, and the generated pool over them. Its owner knows how
 * many rows are in use.
 *
 * @param <P> the generated pool
 */
public final class LaneSet<P> implements Lanes, Draft<P>, Cells {
  private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private final ComponentBinding<?, P> binding;
  private final List<Column> columns;
  private final IntToLongFunction entityOfRow;

  /** Every array of every column, so that moving a row is one flat loop. */
  private final Object[] arrays;

  private final int[] strides;
  private final int[] firstArrayOfColumn;
  private final int[] referenceArrays;
  private final long rowBytes;

  /** Null unless the component is tracked. */
  private final @Nullable ChangeBits changes;

  private @Nullable WriteListener listener;
  private int capacity;
  private P pool;

  public LaneSet(
      ComponentBinding<?, P> binding, List<Column> columns, IntToLongFunction entityOfRow) {
    this.binding = binding;
    this.columns = columns;
    this.entityOfRow = entityOfRow;
    changes = binding.traits().contains(Trait.TRACKED) ? new ChangeBits() : null;
    rowBytes =
        columns.stream().mapToLong(column -> (long) column.width() * column.kind().bytes()).sum();
    firstArrayOfColumn = new int[columns.size()];
    List<Column> owners = new ArrayList<>();
    for (int c = 0; c < columns.size(); c++) {
      firstArrayOfColumn[c] = owners.size();
      Column column = columns.get(c);
      for (int i = 0; i < column.laneCount(); i++) {
        owners.add(column);
      }
    }
    arrays = owners.stream().map(column -> column.newLane(0)).toArray();
    strides = owners.stream().mapToInt(Column::stride).toArray();
    referenceArrays =
        IntStream.range(0, arrays.length)
            .filter(i -> owners.get(i).kind().holdsReferences())
            .toArray();
    pool = binding.newPool(this);
  }

  private LaneSet(LaneSet<P> other) {
    binding = other.binding;
    columns = other.columns;
    entityOfRow = row -> 0;
    changes = other.changes == null ? null : new ChangeBits();
    arrays = other.arrays.clone();
    strides = other.strides;
    rowBytes = other.rowBytes;
    firstArrayOfColumn = other.firstArrayOfColumn;
    referenceArrays = other.referenceArrays;
    capacity = other.capacity;
    pool = other.pool;
  }

  /** Returns one row that holds the component's defaults. */
  public static <P> LaneSet<P> defaults(ComponentBinding<?, P> binding) {
    LaneSet<P> lanes = new LaneSet<>(binding, Column.of(binding.fields()), row -> 0);
    lanes.resize(1, 0);
    Defaults.write(lanes);
    return lanes;
  }

  /** Returns new lanes of the same component, which belong to no world. */
  public LaneSet<P> blank(int rows) {
    LaneSet<P> blank = new LaneSet<>(this);
    blank.resize(rows, 0);
    return blank;
  }

  /**
   * Returns lanes with copies of the first rows of these columns, which share the other columns.
   */
  public LaneSet<P> withCopied(BitSet copied, int rows) {
    LaneSet<P> copy = new LaneSet<>(this);
    for (int c = copied.nextSetBit(0); c >= 0; c = copied.nextSetBit(c + 1)) {
      copyArrays(c, rows, 0, copy.arrays);
      for (int i = firstArrayOfColumn[c];
          i < firstArrayOfColumn[c] + columns.get(c).laneCount();
          i++) {
        copyRun(arrays[i], 0, copy.arrays[i], 0, rows * strides[i]);
      }
    }
    copy.adopt(copy.arrays, rows);
    return copy;
  }

  public ComponentBinding<?, P> binding() {
    return binding;
  }

  /** Returns a new record of a row. */
  public Record get(int row) {
    return binding.load(pool, row);
  }

  /** Writes a record of this component to a row, or refuses it and writes nothing. */
  public void set(int row, Record value) {
    set(binding, row, value);
  }

  private <T extends Record> void set(ComponentBinding<T, P> typed, int row, Record value) {
    typed.store(pool, row, typed.recordClass().cast(value));
  }

  @Override
  public P pool() {
    return pool;
  }

  /** Returns its own array of all its lanes. */
  Object[] arrays() {
    return arrays;
  }

  public List<Column> columns() {
    return columns;
  }

  /**
   * Returns the array that holds an element of a column. The element of a row is at {@code row} if
   * the column has a lane per element, and otherwise at {@code row * width + element}.
   */
  public Object lane(int column, int element) {
    boolean own = columns.get(column).hasLanePerElement();
    return arrays[firstArrayOfColumn[column] + (own ? element : 0)];
  }

  @Override
  public Object column(int column) {
    Column described = columns.get(column);
    if (!described.hasLanePerElement()) {
      return arrays[firstArrayOfColumn[column]];
    }
    Object[] holder = described.kind().newLaneHolder(described.width());
    System.arraycopy(arrays, firstArrayOfColumn[column], holder, 0, holder.length);
    return holder;
  }

  @Override
  public long[] writtenRows() {
    return Objects.requireNonNull(changes).written();
  }

  /** Notes a write to a row, if the component is tracked. */
  public void markChanged(int row) {
    if (changes != null) {
      changes.mark(row);
    }
  }

  /** Notes a write to every row, if the component is tracked. */
  public void markAllChanged() {
    if (listener != null) {
      listener.allWritten();
    }
    if (changes != null) {
      changes.markAll();
    }
  }

  public @Nullable ChangeBits changes() {
    return changes;
  }

  /** Only the lanes that entities live in have one. */
  public LaneSet<P> heardBy(@Nullable WriteListener listener) {
    this.listener = listener;
    return this;
  }

  @Override
  public void reindex(int row) {
    if (listener != null) {
      listener.written(Handles.index(entityAt(row)));
    }
  }

  @Override
  public String componentName() {
    return binding.name();
  }

  @Override
  public long entityAt(int row) {
    return entityOfRow.applyAsLong(row);
  }

  public int capacity() {
    return capacity;
  }

  /** Returns the most rows that Java's arrays can hold of this component. */
  public int maxRows() {
    return MAX_ARRAY_LENGTH / Arrays.stream(strides).max().orElse(1);
  }

  /** Replaces the arrays, and so the pool, keeping the first {@code keptRows} rows. */
  public void resize(int newCapacity, int keptRows) {
    resize(new LaneSet<?>[] {this}, newCapacity, keptRows);
  }

  /**
   * Resizes the components of one archetype. Nothing else is allocated between their arrays, which
   * so start alike within a cache line: a vector loop can align only one of them.
   */
  public static void resize(LaneSet<?>[] sets, int newCapacity, int keptRows) {
    Object[][] resized = new Object[sets.length][];
    Arrays.setAll(resized, i -> new Object[sets[i].arrays.length]);
    for (int i = 0; i < sets.length; i++) {
      for (int c = 0; c < sets[i].columns.size(); c++) {
        sets[i].copyArrays(c, newCapacity, keptRows, resized[i]);
      }
    }
    // Swapped in last, so that running out of memory above leaves the old arrays in use.
    for (int i = 0; i < sets.length; i++) {
      sets[i].adopt(resized[i], newCapacity);
    }
  }

  private void adopt(Object[] replacements, int newCapacity) {
    System.arraycopy(replacements, 0, arrays, 0, arrays.length);
    capacity = newCapacity;
    if (changes != null) {
      changes.resize(newCapacity);
    }
    pool = binding.newPool(this);
  }

  private void copyArrays(int c, int rows, int keptRows, Object[] target) {
    Column column = columns.get(c);
    int first = firstArrayOfColumn[c];
    for (int i = first; i < first + column.laneCount(); i++) {
      target[i] = column.newLane(rows * strides[i]);
      System.arraycopy(arrays[i], 0, target[i], 0, keptRows * strides[i]);
    }
  }

  /** Takes the arrays of lanes of the same component that are not used again. */
  public void takeOver(LaneSet<?> other) {
    adopt(other.arrays, other.capacity);
    markAllChanged();
  }

  /** Overwrites a row with a row of the same component. */
  public void copyRow(LaneSet<?> from, int fromRow, int toRow) {
    copyElements(from.arrays, 0, arrays.length, fromRow, toRow);
    if (changes != null) {
      changes.copyRow(Objects.requireNonNull(from.changes), fromRow, toRow);
    }
  }

  /** As {@link #copyRow}, for one column. */
  public void copyCell(LaneSet<?> from, int column, int fromRow, int toRow) {
    int first = firstArrayOfColumn[column];
    copyElements(from.arrays, first, first + columns.get(column).laneCount(), fromRow, toRow);
  }

  /** As {@link #copyCell}, for one element. */
  public void copyElement(LaneSet<?> from, int column, int element, int fromRow, int toRow) {
    copyValue(from, column, element, fromRow, column, element, toRow);
  }

  /** Copies one element from a column of the same dtype, in lanes of any component. */
  public void copyValue(
      LaneSet<?> from,
      int fromColumn,
      int fromElement,
      int fromRow,
      int column,
      int element,
      int row) {
    LaneKind.copy(
        from.lane(fromColumn, fromElement),
        from.position(fromColumn, fromElement, fromRow),
        lane(column, element),
        position(column, element, row));
  }

  @Override
  public void moveElements(int column, int row, int from, int to, int count) {
    Object lane = lane(column, 0);
    int first = position(column, 0, row);
    System.arraycopy(lane, first + from, lane, first + to, count);
  }

  @Override
  public void clearElements(int column, int row, int from, int to) {
    int first = position(column, 0, row);
    LaneKind.clear(lane(column, 0), first + from, first + to);
  }

  private void copyElements(Object[] sources, int first, int end, int fromRow, int toRow) {
    for (int i = first; i < end; i++) {
      int stride = strides[i];
      if (stride == 1) {
        LaneKind.copy(sources[i], fromRow, arrays[i], toRow);
      } else {
        System.arraycopy(sources[i], fromRow * stride, arrays[i], toRow * stride, stride);
      }
    }
  }

  /** Lets go of the objects in rows that are no longer in use. */
  public void release(int fromRow, int toRow) {
    for (int i : referenceArrays) {
      if (arrays[i] instanceof Elements[] cells) {
        Elements.clear(cells, fromRow, toRow);
      } else {
        Arrays.fill((Object[]) arrays[i], fromRow * strides[i], toRow * strides[i], null);
      }
    }
  }

  /**
   * Returns an element that is no reference: an integer's value, or a float's bits with one NaN.
   */
  public long bits(int column, int element, int row) {
    return LaneKind.bits(lane(column, element), position(column, element, row));
  }

  /** Reverses {@link #bits}. */
  public void setBits(int column, int element, int row, long bits) {
    LaneKind.setBits(lane(column, element), position(column, element, row), bits);
  }

  /** Returns a string or an object. */
  public @Nullable Object reference(int column, int element, int row) {
    return ((@Nullable Object[]) lane(column, element))[position(column, element, row)];
  }

  /** Returns the memory that one row takes. */
  public long rowBytes() {
    return rowBytes;
  }

  /** Returns the memory that its arrays take. */
  public long bytes() {
    long bytes = capacity * rowBytes();
    for (int i : referenceArrays) {
      bytes += arrays[i] instanceof Elements[] cells ? Elements.bytes(cells) : 0;
    }
    return bytes;
  }

  /** Returns the position of a column's first array, for {@link #bitsAt}. */
  public int firstArray(int column) {
    return firstArrayOfColumn[column];
  }

  /** As {@link #bits}, for a caller that has worked out the array and the place in it. */
  public long bitsAt(int array, int position) {
    return LaneKind.bits(arrays[array], position);
  }

  private int position(int column, int element, int row) {
    int stride = strides[firstArrayOfColumn[column]];
    return stride == 1 ? row : row * stride + element;
  }

  /**
   * Overwrites its first rows with row 0 of the same component. {@code isZero} says that they are
   * new.
   */
  public void fillRows(LaneSet<?> from, int count, boolean isZero) {
    for (int c = 0; c < columns.size() && count > 0; c++) {
      if (isZero && columns.get(c).field().defaults().isEmpty()) {
        continue;
      }
      for (int i = firstArrayOfColumn[c];
          i < firstArrayOfColumn[c] + columns.get(c).laneCount();
          i++) {
        int length = count * strides[i];
        System.arraycopy(from.arrays[i], 0, arrays[i], 0, strides[i]);
        for (int done = strides[i]; done < length; done += Math.min(done, length - done)) {
          System.arraycopy(arrays[i], 0, arrays[i], done, Math.min(done, length - done));
        }
      }
    }
  }

  /** Overwrites adjacent rows with those of the same component. It notes no change. */
  public void copyRange(LaneSet<?> from, int fromRow, int toRow, int count) {
    for (int i = 0; i < arrays.length; i++) {
      copyRun(
          from.arrays[i], fromRow * strides[i], arrays[i], toRow * strides[i], count * strides[i]);
    }
  }

  private static void copyRun(Object from, int fromIndex, Object to, int toIndex, int length) {
    if (to instanceof Elements[] cells) {
      Elements.copy((Elements[]) from, fromIndex, cells, toIndex, length);
    } else {
      System.arraycopy(from, fromIndex, to, toIndex, length);
    }
  }

  /** As {@link #copyRow}, for each pair of rows in turn. */
  public void copyRows(LaneSet<?> from, int[] fromRows, int[] toRows, int count) {
    for (int a = 0; a < arrays.length; a++) {
      if (strides[a] == 1) {
        LaneCopies.copy(from.arrays[a], fromRows, arrays[a], toRows, count);
      } else {
        for (int i = 0; i < count; i++) {
          copyElements(from.arrays, a, a + 1, fromRows[i], toRows[i]);
        }
      }
    }
    for (int i = 0; changes != null && i < count; i++) {
      changes.copyRow(Objects.requireNonNull(from.changes), fromRows[i], toRows[i]);
    }
  }

  /**
   * Removes rows in turn, each time moving the last into the gap.
   *
   * @param to if not null, gets the removed rows side by side from {@code first}
   */
  public void removeRows(int size, int[] rows, int count, @Nullable LaneSet<?> to, int first) {
    for (int a = 0; a < arrays.length; a++) {
      if (strides[a] == 1 && !(arrays[a] instanceof Elements[])) {
        LaneRemovals.remove(arrays[a], size, rows, count, to == null ? null : to.arrays[a], first);
        continue;
      }
      for (int i = 0; i < count; i++) {
        if (to != null) {
          to.copyElements(arrays, a, a + 1, rows[i], first + i);
        }
        copyElements(arrays, a, a + 1, size - 1 - i, rows[i]);
      }
    }
    for (int i = 0; changes != null && i < count; i++) {
      if (to != null) {
        Objects.requireNonNull(to.changes).copyRow(changes, rows[i], first + i);
      }
      changes.copyRow(changes, size - 1 - i, rows[i]);
    }
    release(size - count, size);
  }

  /** Notes a write to adjacent rows, if the component is tracked. */
  public void markChanged(int first, int count) {
    for (int row = first; changes != null && row < first + count; row++) {
      changes.mark(row);
    }
  }

  public void setReference(int column, int element, int row, @Nullable Object value) {
    ((@Nullable Object[]) lane(column, element))[position(column, element, row)] = value;
  }
}
