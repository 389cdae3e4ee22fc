package dev.lanes.ecs.base;

import java.util.Arrays;

/** A growing list of longs, with no boxing. */
public final class LongList {
  private long[] values = new long[16];
  private int size;

  public void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2);
    }
    values[size++] = value;
  }

  public long get(int position) {
    return values[position];
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  public long[] toArray() {
    return Arrays.copyOf(values, size);
  }

  public void sort() {
    Arrays.sort(values, 0, size);
  }
}
