package dev.lanes.ecs.lanes;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Which rows of a tracked component's lanes have changed, one bit each. A write sets one bit,
 * however many systems watch; those are handed on to each watcher when any of them runs.
 */
public final class ChangeBits {
  private long[] written = {};

  /** For each watcher, the rows that it has yet to see. One that is missing has seen none. */
  private long[][] unseen = {};

  /** Returns the bits that setters write, which are replaced along with the lanes. */
  public long[] written() {
    return written;
  }

  public void mark(int row) {
    written[row >>> 6] |= 1L << row;
  }

  public void markAll() {
    Arrays.fill(written, -1);
  }

  /** Hands on the writes so far, and returns a watcher's bits for it to read and clear. */
  public long[] catchUp(int watcher, int rows) {
    addWatchers(watcher + 1);
    for (int word = 0, words = words(rows); word < words; word++) {
      long bits = written[word];
      if (bits != 0) {
        written[word] = 0;
        for (long[] each : unseen) {
          each[word] |= bits;
        }
      }
    }
    return unseen[watcher];
  }

  /** Returns what {@link #catchUp} did. */
  public long[] unseen(int watcher) {
    return unseen[watcher];
  }

  public boolean hasSeen(int watcher, int row) {
    return watcher < unseen.length && !get(unseen[watcher], row) && !get(written, row);
  }

  /** Clears a row for one watcher, and leaves it as it is for the others. */
  public void markSeen(int watcher, int row) {
    addWatchers(watcher + 1);
    if (get(written, row)) {
      put(written, row, false);
      for (long[] each : unseen) {
        put(each, row, true);
      }
    }
    put(unseen[watcher], row, false);
  }

  public static int words(int rows) {
    return (rows + 63) >>> 6;
  }

  public void resize(int capacity) {
    written = Arrays.copyOf(written, words(capacity));
    Arrays.setAll(unseen, watcher -> Arrays.copyOf(unseen[watcher], written.length));
  }

  void copyRow(ChangeBits from, int fromRow, int toRow) {
    addWatchers(from.unseen.length);
    put(written, toRow, get(from.written, fromRow));
    for (int watcher = 0; watcher < unseen.length; watcher++) {
      put(
          unseen[watcher],
          toRow,
          watcher >= from.unseen.length || get(from.unseen[watcher], fromRow));
    }
  }

  private void addWatchers(int count) {
    while (unseen.length < count) {
      long[] all = new long[written.length];
      Arrays.fill(all, -1);
      long[][] more = Arrays.copyOf(unseen, unseen.length + 1);
      more[unseen.length] = all;
      unseen = more;
    }
  }

  private static boolean get(long[] bits, int row) {
    return (bits[row >>> 6] & (1L << row)) != 0;
  }

  private static void put(long[] bits, int row, boolean value) {
    bits[row >>> 6] = value ? bits[row >>> 6] | (1L << row) : bits[row >>> 6] & ~(1L << row);
  }

  /** Overwrites the bits of its first rows. */
  public void copyFrom(ChangeBits other, int rows) {
    addWatchers(other.unseen.length);
    System.arraycopy(other.written, 0, written, 0, words(rows));
    for (int watcher = 0; watcher < unseen.length; watcher++) {
      if (watcher < other.unseen.length) {
        System.arraycopy(other.unseen[watcher], 0, unseen[watcher], 0, words(rows));
      } else {
        Arrays.fill(unseen[watcher], -1);
      }
    }
  }

  public void markAllFor(BitSet watchers) {
    for (int watcher = 0; watcher < unseen.length; watcher++) {
      if (watchers.get(watcher)) {
        Arrays.fill(unseen[watcher], -1);
      }
    }
  }
}
