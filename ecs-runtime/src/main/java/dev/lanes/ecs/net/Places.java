package dev.lanes.ecs.net;

import dev.lanes.ecs.base.Handles;
import java.util.Arrays;

/** A set of places. Place 0 stands for the singletons, and each other for the slot before it. */
final class Places {
  static final int SINGLETONS = 0;

  /** Not a {@code BitSet}, whose every write keeps a count of the words in use. */
  long[] words = {};

  static int of(long entity) {
    return Handles.index(entity) + 1;
  }

  void reserve(int places) {
    int needed = (places + 63) >>> 6;
    if (needed > words.length) {
      words = Arrays.copyOf(words, Math.max(needed, words.length + words.length / 4));
    }
  }

  void add(int place) {
    words[place >>> 6] |= 1L << place;
  }

  void addAll(Places other) {
    for (int word = 0; word < Math.min(words.length, other.words.length); word++) {
      words[word] |= other.words[word];
    }
  }

  void remove(int place) {
    words[place >>> 6] &= ~(1L << place);
  }

  boolean has(int place) {
    return place >>> 6 < words.length && (words[place >>> 6] & 1L << place) != 0;
  }

  void clear() {
    Arrays.fill(words, 0);
  }

  /** Returns the first from a place on, or -1. */
  int next(int from) {
    long mask = -1L << from;
    for (int word = from >>> 6; word < words.length; word++, mask = -1) {
      if ((words[word] & mask) != 0) {
        return 64 * word + Long.numberOfTrailingZeros(words[word] & mask);
      }
    }
    return -1;
  }
}
