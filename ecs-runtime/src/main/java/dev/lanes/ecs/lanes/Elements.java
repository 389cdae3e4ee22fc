package dev.lanes.ecs.lanes;

import dev.lanes.ecs.EcsException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The elements of one list, set or map, in lanes of their own. A cell of a lane holds one, or null
 * if it has never had an element. No two cells share one, so every copy of a cell is deep.
 */
public final class Elements {
  private final LaneSet<?> lanes;

  /** Null for a list. */
  private final @Nullable ElementOrder order;

  private int size;

  /**
   * @param like any lanes of the element
   */
  public Elements(LaneSet<?> like, @Nullable ElementOrder order) {
    lanes = like.blank(0);
    this.order = order;
  }

  /** Copies some cells, into the room that the targets already have. The ranges may overlap. */
  static void copy(
      @Nullable Elements[] from, int fromIndex, @Nullable Elements[] to, int toIndex, int count) {
    for (int step = 0; step < count; step++) {
      int i = toIndex > fromIndex ? count - 1 - step : step;
      Elements source = from[fromIndex + i];
      Elements target = to[toIndex + i];
      if (source != null && source.size > 0) {
        to[toIndex + i] =
            (target == null ? new Elements(source.lanes, source.order) : target).copyFrom(source);
      } else if (target != null) {
        target.truncate(0);
      }
    }
  }

  /** Empties some cells, which keep their room for the rows that come next. */
  static void clear(@Nullable Elements[] cells, int from, int to) {
    for (int i = from; i < to; i++) {
      Elements cell = cells[i];
      if (cell != null) {
        cell.truncate(0);
      }
    }
  }

  static long bytes(@Nullable Elements[] cells) {
    return Arrays.stream(cells).mapToLong(cell -> cell == null ? 0 : cell.lanes.bytes()).sum();
  }

  public LaneSet<?> lanes() {
    return lanes;
  }

  public int size() {
    return size;
  }

  public void insert(int at, LaneSet<?> from, int fromRow) {
    reserve(size + 1);
    lanes.copyRange(lanes, at, at + 1, size - at);
    lanes.copyRow(from, fromRow, at);
    size++;
  }

  public void remove(int at) {
    lanes.copyRange(lanes, at + 1, at, size - at - 1);
    truncate(size - 1);
  }

  public void truncate(int length) {
    lanes.release(length, size);
    size = length;
  }

  @SuppressWarnings("ReferenceEquality")
  public Elements copyFrom(Elements other) {
    if (other == this) {
      return this;
    }
    truncate(Math.min(size, other.size));
    reserve(other.size);
    lanes.copyRange(other.lanes, 0, 0, other.size);
    size = other.size;
    return this;
  }

  /**
   * Returns the position of the element with a row's key, or else the complement of where it would
   * go.
   */
  public int search(LaneSet<?> keys, int row) {
    int low = 0;
    for (int high = size - 1; low <= high; ) {
      int middle = (low + high) >>> 1;
      int sign = Objects.requireNonNull(order).compare(lanes, middle, keys, row);
      if (sign == 0) {
        return middle;
      }
      low = sign < 0 ? middle + 1 : low;
      high = sign < 0 ? high : middle - 1;
    }
    return ~low;
  }

  /** Puts a set or a map in order. Of elements with one key, the last stays. */
  public void sort() {
    ElementOrder keys = order;
    if (keys == null
        || IntStream.range(1, size).allMatch(at -> keys.compare(lanes, at - 1, lanes, at) < 0)) {
      return;
    }
    LaneSet<?> old = new Elements(lanes, keys).copyFrom(this).lanes;
    List<Integer> rows =
        IntStream.range(0, size)
            .boxed()
            .sorted((one, other) -> keys.compare(old, one, old, other))
            .toList();
    int kept = 0;
    for (int row : rows) {
      boolean isRepeat = kept > 0 && keys.compare(lanes, kept - 1, old, row) == 0;
      lanes.copyRow(old, row, isRepeat ? kept - 1 : kept++);
    }
    truncate(kept);
  }

  private void reserve(int count) {
    if (count > lanes.capacity()) {
      int most = lanes.maxRows();
      if (count > most) {
        throw new EcsException(
            lanes.componentName()
                + " cannot hold more than "
                + most
                + " elements in a Java array. Use a smaller shape.");
      }
      // Not by Capacity, whose least is too much for each of many short lists.
      lanes.resize((int) Math.min(most, Math.max(count, 2L * lanes.capacity())), size);
    }
  }
}
