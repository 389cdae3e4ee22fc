package dev.lanes.ecs.net;

import dev.lanes.ecs.storage.EntityIndex;
import java.util.function.LongPredicate;

/** The server's entities in one tick, for the viewers' filters to choose from. */
final class Living {
  private final EntityIndex index;
  private long[] handles = {};

  /** Negative until a filter needs the list. */
  private int count = -1;

  Living(EntityIndex index) {
    this.index = index;
  }

  void forget() {
    count = -1;
  }

  void pass(long entity, Places passed) {
    if (index.isPlaced(entity)) {
      passed.add(Places.of(entity));
    }
  }

  void filter(LongPredicate filter, Places passed) {
    if (count < 0) {
      list();
    }
    long[] all = handles;
    long[] words = passed.words;
    for (int i = 0, end = count; i < end; i++) {
      // No branch, since what a filter passes is rarely in any order.
      int place = Places.of(all[i]);
      words[place >>> 6] |= (filter.test(all[i]) ? 1L : 0L) << place;
    }
  }

  private void list() {
    if (handles.length < index.slotCount()) {
      handles = new long[index.slotCount() + index.slotCount() / 4];
    }
    count = 0;
    for (int slot = 0; slot < index.slotCount(); slot++) {
      if (index.isPlaced(index.handle(slot))) {
        handles[count++] = index.handle(slot);
      }
    }
  }
}
