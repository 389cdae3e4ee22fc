package dev.lanes.ecs.storage;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;

/** A radix sort of entities by key, then by index. The JDK cannot sort pairs without boxing. */
final class KeySorter {
  private static final int DIGIT_BITS = 8;
  private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

  private final int[] starts = new int[DIGIT_MASK + 2];
  private long[] entities = new long[0];
  private long[] keys = new long[0];
  private long[] spareEntities = new long[0];
  private long[] spareKeys = new long[0];

  /** Returns a long that sorts as {@link Double#compare} sorts the value. */
  static long sortableBits(double value) {
    long bits = Double.doubleToLongBits(value);
    return bits ^ ((bits >> 63) & Long.MAX_VALUE);
  }

  /** Returns the array to fill with the entities to sort. */
  long[] input(int count) {
    if (count > entities.length) {
      int capacity = count + count / 2;
      keys = new long[capacity];
      spareEntities = new long[capacity];
      spareKeys = new long[capacity];
      entities = new long[capacity];
    }
    return entities;
  }

  /** Sorts the input, and returns the array that then holds it. */
  long[] sort(int count, LongUnaryOperator key) {
    long keyBitsThatVary = 0;
    long entityBitsThatVary = 0;
    for (int i = 0; i < count; i++) {
      // Flipping the sign makes unsigned digits sort as signed keys.
      keys[i] = key.applyAsLong(entities[i]) ^ Long.MIN_VALUE;
      keyBitsThatVary |= keys[i] ^ keys[0];
      entityBitsThatVary |= entities[i] ^ entities[0];
    }
    for (int shift = 0; shift < Integer.SIZE; shift += DIGIT_BITS) {
      if (digit(entityBitsThatVary, shift) != 0) {
        distribute(entities, shift, count);
      }
    }
    for (int shift = 0; shift < Long.SIZE; shift += DIGIT_BITS) {
      if (digit(keyBitsThatVary, shift) != 0) {
        distribute(keys, shift, count);
      }
    }
    return entities;
  }

  private void distribute(long[] by, int shift, int count) {
    Arrays.fill(starts, 0);
    for (int i = 0; i < count; i++) {
      starts[digit(by[i], shift) + 1]++;
    }
    for (int digit = 1; digit < starts.length; digit++) {
      starts[digit] += starts[digit - 1];
    }
    for (int i = 0; i < count; i++) {
      int to = starts[digit(by[i], shift)]++;
      spareEntities[to] = entities[i];
      spareKeys[to] = keys[i];
    }
    long[] sortedEntities = spareEntities;
    spareEntities = entities;
    entities = sortedEntities;
    long[] sortedKeys = spareKeys;
    spareKeys = keys;
    keys = sortedKeys;
  }

  private static int digit(long value, int shift) {
    return (int) (value >>> shift) & DIGIT_MASK;
  }
}
