package dev.lanes.ecs.tables;

import dev.lanes.ecs.lanes.ChangeBits;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Which rows of a table have each sparse component, one bit each. The bits move with their rows, so
 * a filter tests 64 rows at a time, in their order. Those of rows that are not in use are clear.
 */
final class Memberships {
  private static final long[] NONE = {};

  /** By the number of the sparse component. Words beyond the end are zero. */
  private final long[][] words;

  Memberships(int components) {
    words = new long[components][];
    Arrays.fill(words, NONE);
  }

  /** Returns whether the schema has any sparse component. */
  boolean hasComponents() {
    return words.length > 0;
  }

  /** Returns whether any row of this table has ever had this one. */
  boolean mayHave(int component) {
    return words[component].length > 0;
  }

  boolean isEmpty() {
    return Arrays.stream(words).flatMapToLong(Arrays::stream).allMatch(word -> word == 0);
  }

  long word(int component, int word) {
    long[] bits = words[component];
    return word < bits.length ? bits[word] : 0;
  }

  /** Returns the first of these words that is not zero, or else {@code end}. */
  int nextUsed(int component, int from, int end) {
    long[] bits = words[component];
    for (int word = from, limit = Math.min(end, bits.length); word < limit; word++) {
      if (bits[word] != 0) {
        return word;
      }
    }
    return end;
  }

  boolean has(int component, int row) {
    return (word(component, row >>> 6) & (1L << row)) != 0;
  }

  void put(int component, int row, boolean has) {
    int word = row >>> 6;
    if (word >= words[component].length) {
      if (!has) {
        return;
      }
      reserve(component, word + 1);
    }
    long[] bits = words[component];
    bits[word] = (bits[word] & ~(1L << row)) | ((has ? 1L : 0) << row);
  }

  /** Grows for all of the table's rows at once, so that later frames make no garbage. */
  void flip(int component, int row, int rows) {
    if (row >>> 6 >= words[component].length) {
      reserve(component, ChangeBits.words(rows));
    }
    words[component][row >>> 6] ^= 1L << row;
  }

  void copyRow(Memberships from, int fromRow, int toRow) {
    for (int component = 0; component < words.length; component++) {
      put(component, toRow, from.has(component, fromRow));
    }
  }

  /** Moves the last row into the place of one that is removed. */
  void remove(int row, int last) {
    for (int component = 0; component < words.length; component++) {
      put(component, row, has(component, last));
      put(component, last, false);
    }
  }

  /** Takes the bits of another's rows, in place of those of its own. */
  void copyFrom(Memberships other, int rows, int ownRows) {
    for (int component = 0; component < words.length; component++) {
      int count = Math.min(ChangeBits.words(rows), other.words[component].length);
      reserve(component, count);
      long[] bits = words[component];
      System.arraycopy(other.words[component], 0, bits, 0, count);
      Arrays.fill(
          bits, count, Math.max(count, Math.min(bits.length, ChangeBits.words(ownRows))), 0);
    }
  }

  /** Takes the arrays of others that are not used again. */
  void takeOver(Memberships other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
  }

  void clear(int rows) {
    copyFrom(this, 0, rows);
  }

  void trim(int rows) {
    Arrays.setAll(
        words, c -> Arrays.copyOf(words[c], Math.min(words[c].length, ChangeBits.words(rows))));
  }

  long bytes(int component) {
    return (long) Long.BYTES * words[component].length;
  }

  long bytes() {
    return IntStream.range(0, words.length).mapToLong(this::bytes).sum();
  }

  private void reserve(int component, int count) {
    int length = words[component].length;
    if (count > length) {
      words[component] = Arrays.copyOf(words[component], Math.max(count, length + length / 4));
    }
  }
}
