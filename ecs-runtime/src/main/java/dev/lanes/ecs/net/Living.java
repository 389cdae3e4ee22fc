package dev.lanes.ecs.net;

import dev.lanes.ecs.storage.EntityIndex;
import java.util.function.LongPredicate;

/** The server's entities in one tick, for the viewers' filters to choose from. */
final class Living {
  private final EntityIndex index;
  private long[] handles = {};

  /** For each word of a set of places, the end of its entities among the handles. */
  private int[] ends = {};

  private boolean isListed;

  Living(EntityIndex index) {
    this.index = index;
  }

  void forget() {
    isListed = false;
  }

  void pass(long entity, Places passed) {
    if (index.isPlaced(entity)) {
      passed.add(Places.of(entity));
    }
  }

  void filter(LongPredicate filter, Places passed) {
    if (!isListed) {
      list();
    }
    long[] all = handles;
    int from = 0;
    for (int word = 0; word < ends.length; word++) {
      long bits = 0;
      int end = ends[word];
      for (int i = from; i < end; i++) {
        // No branch, since what a filter passes is rarely in any order.
        long entity = all[i];
        bits |= (filter.test(entity) ? 1L : 0L) << Places.of(entity);
      }
      passed.words[word] |= bits;
      from = end;
    }
  }

  private void list() {
    int slots = index.slotCount();
    if (handles.length < slots) {
      handles = new long[slots + slots / 4];
    }
    if (ends.length != slots / Long.SIZE + 1) {
      ends = new int[slots / Long.SIZE + 1];
    }
    ends[0] = 0;
    for (int slot = 0, count = 0; slot < slots; slot++) {
      long entity = index.handle(slot);
      if (index.isPlaced(entity)) {
        handles[count++] = entity;
      }
      ends[Places.of(entity) / Long.SIZE] = count;
    }
    isListed = true;
  }
}
