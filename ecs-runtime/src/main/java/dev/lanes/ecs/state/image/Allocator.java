package dev.lanes.ecs.state.image;

import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.storage.EntityIndex;

/**
 * What decides a saved world's next handles, as its file states it: unchecked.
 *
 * @param free the handles that the next spawns get, first to last
 * @param retired the indexes that are never used again
 * @param position where it is in a JSON file
 */
public record Allocator(long slots, LongList free, LongList retired, long position) {
  /** How many more slots than twice those it lists a file may declare, by deleting entities. */
  static final int SPARE_SLOTS = 1_000_000;

  static Allocator of(EntityIndex index) {
    LongList free = index.free();
    // Listed so that the file accounts for every slot, and so always passes the reader's bound.
    LongList retired = new LongList();
    for (int slot = 0;
        free.size() + retired.size() < index.slotCount() - index.aliveCount();
        slot++) {
      if (index.isRetired(slot)) {
        retired.add(slot);
      }
    }
    return new Allocator(index.slotCount(), free, retired, Place.NO_POSITION);
  }
}
