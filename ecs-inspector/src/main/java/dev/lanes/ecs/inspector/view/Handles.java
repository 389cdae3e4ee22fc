package dev.lanes.ecs.inspector.view;

import java.util.Arrays;
import java.util.function.LongConsumer;

/** A list of handles. A server thread makes it, so that the world's thread need not allocate. */
public final class Handles implements LongConsumer {
  private static final int SPARE = 1024;

  private long[] bits;
  private int size;

  /** Makes room for about this many. */
  public Handles(int expected) {
    bits = new long[expected + expected / 16 + SPARE];
  }

  @Override
  public void accept(long entity) {
    if (size == bits.length) {
      bits = Arrays.copyOf(bits, 2 * size);
    }
    bits[size++] = entity;
  }

  /** Returns a new array of the handles. */
  public long[] toArray() {
    return Arrays.copyOf(bits, size);
  }
}
