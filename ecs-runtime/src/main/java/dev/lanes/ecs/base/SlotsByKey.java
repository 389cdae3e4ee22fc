package dev.lanes.ecs.base;

import java.util.Arrays;

/** A hash table from keys to slots, in which a slot has at most one key. It makes no garbage. */
public final class SlotsByKey {
  public static final int NONE = -1;

  /** What comes before a slot that is in no chain. */
  private static final int ABSENT = -2;

  private long[] keys = {};
  private int[] next = {};
  private int[] previous = {};
  private int[] heads = {NONE, NONE};

  /** Returns some slot with this key, or NONE. */
  public int first(long key) {
    return skipOthers(heads[bucket(key)], key);
  }

  /** Returns another slot with the same key, or NONE after the last. */
  public int next(int slot) {
    return skipOthers(next[slot], keys[slot]);
  }

  /** Returns whether the slot had another key, or none. */
  public boolean put(int slot, long key) {
    if (slot >= keys.length) {
      grow(slot + 1);
    }
    if (previous[slot] != ABSENT && keys[slot] == key) {
      return false;
    }
    remove(slot);
    keys[slot] = key;
    link(slot);
    return true;
  }

  /** Returns whether the slot had a key. */
  public boolean remove(int slot) {
    if (slot >= keys.length || previous[slot] == ABSENT) {
      return false;
    }
    if (previous[slot] == NONE) {
      heads[bucket(keys[slot])] = next[slot];
    } else {
      next[previous[slot]] = next[slot];
    }
    if (next[slot] != NONE) {
      previous[next[slot]] = previous[slot];
    }
    previous[slot] = ABSENT;
    return true;
  }

  public long bytes() {
    return (long) keys.length * (Long.BYTES + 2 * Integer.BYTES)
        + (long) heads.length * Integer.BYTES;
  }

  private int skipOthers(int from, long key) {
    int slot = from;
    while (slot != NONE && keys[slot] != key) {
      slot = next[slot];
    }
    return slot;
  }

  private void link(int slot) {
    int bucket = bucket(keys[slot]);
    next[slot] = heads[bucket];
    previous[slot] = NONE;
    if (next[slot] != NONE) {
      previous[next[slot]] = slot;
    }
    heads[bucket] = slot;
  }

  private int bucket(long key) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.numberOfLeadingZeros(heads.length) + 1));
  }

  private void grow(int slots) {
    int known = keys.length;
    int capacity = Capacity.grown(known, slots, Handles.MAX_SLOTS);
    heads = new int[Math.max(2, Integer.highestOneBit(capacity))];
    Arrays.fill(heads, NONE);
    next = new int[capacity];
    previous = Arrays.copyOf(previous, capacity);
    Arrays.fill(previous, known, capacity, ABSENT);
    keys = Arrays.copyOf(keys, capacity);
    for (int slot = 0; slot < known; slot++) {
      if (previous[slot] != ABSENT) {
        link(slot);
      }
    }
  }
}
