package dev.lanes.ecs.storage;

import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Lanes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * The arrays of one component for some rows, and the generated pool over them. Its owner knows how
 * many rows are in use.
 *
 * @param <P> the generated pool
 */
public final class LaneSet<P> implements Lanes {
  private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private final ComponentBinding<?, P> binding;
  private final List<Column> columns;
  private final IntToLongFunction entityOfRow;

  /** Every array of every column, so that moving a row is one flat loop. */
  private final Object[] arrays;

  private final int[] strides;
  private final int[] firstArrayOfColumn;
  private final int[] referenceArrays;
  private int capacity;
  private P pool;

  LaneSet(ComponentBinding<?, P> binding, List<Column> columns, IntToLongFunction entityOfRow) {
    this.binding = binding;
    this.columns = columns;
    this.entityOfRow = entityOfRow;
    firstArrayOfColumn = new int[columns.size()];
    List<Column> owners = new ArrayList<>();
    for (int c = 0; c < columns.size(); c++) {
      firstArrayOfColumn[c] = owners.size();
      Column column = columns.get(c);
      for (int i = 0; i < column.width() / column.stride(); i++) {
        owners.add(column);
      }
    }
    arrays = owners.stream().map(column -> column.kind().newLane(0)).toArray();
    strides = owners.stream().mapToInt(Column::stride).toArray();
    referenceArrays =
        IntStream.range(0, arrays.length)
            .filter(i -> owners.get(i).kind().holdsReferences())
            .toArray();
    pool = binding.newPool(this);
  }

  /** Returns one row that holds the component's defaults. */
  public static <P> LaneSet<P> defaults(ComponentBinding<?, P> binding) {
    LaneSet<P> lanes = new LaneSet<>(binding, Column.of(binding.fields()), row -> 0);
    lanes.resize(1, 0);
    Defaults.write(lanes);
    return lanes;
  }

  public P pool() {
    return pool;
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
  public String componentName() {
    return binding.name();
  }

  @Override
  public long entityAt(int row) {
    return entityOfRow.applyAsLong(row);
  }

  int capacity() {
    return capacity;
  }

  /** Returns the most rows that Java's arrays can hold of this component. */
  int maxRows() {
    return MAX_ARRAY_LENGTH / Arrays.stream(strides).max().orElse(1);
  }

  /** Replaces the arrays, and so the pool, keeping the first {@code keptRows} rows. */
  void resize(int newCapacity, int keptRows) {
    Object[] resized = new Object[arrays.length];
    for (int c = 0; c < columns.size(); c++) {
      Column column = columns.get(c);
      int first = firstArrayOfColumn[c];
      for (int i = first; i < first + column.width() / column.stride(); i++) {
        resized[i] = column.kind().newLane(newCapacity * strides[i]);
        System.arraycopy(arrays[i], 0, resized[i], 0, keptRows * strides[i]);
      }
    }
    // Swapped in last, so that running out of memory above leaves the old arrays in use.
    System.arraycopy(resized, 0, arrays, 0, arrays.length);
    capacity = newCapacity;
    pool = binding.newPool(this);
  }

  /** Takes the arrays of lanes of the same component that are not used again. */
  void takeOver(LaneSet<?> other) {
    System.arraycopy(other.arrays, 0, arrays, 0, arrays.length);
    capacity = other.capacity;
    pool = binding.newPool(this);
  }

  /** Overwrites a row with a row of the same component. */
  void copyRow(LaneSet<?> from, int fromRow, int toRow) {
    Object[] sources = from.arrays;
    for (int i = 0; i < arrays.length; i++) {
      int stride = strides[i];
      if (stride == 1) {
        LaneKind.copy(sources[i], fromRow, arrays[i], toRow);
      } else {
        System.arraycopy(sources[i], fromRow * stride, arrays[i], toRow * stride, stride);
      }
    }
  }

  /** Lets go of the objects in rows that are no longer in use. */
  void release(int fromRow, int toRow) {
    for (int i : referenceArrays) {
      Arrays.fill((Object[]) arrays[i], fromRow * strides[i], toRow * strides[i], null);
    }
  }
}
