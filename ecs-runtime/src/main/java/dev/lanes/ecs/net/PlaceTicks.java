package dev.lanes.ecs.net;

import java.util.HashMap;
import java.util.Map;

/** The tick of each place's newest record. It outlives the entity, to refuse older news of it. */
final class PlaceTicks {
  private static final int PAGE = 64;
  private static final int PAGE_BYTES = Long.BYTES * PAGE + 80;

  /** Not one array, for which a packet could name any length. */
  private final Map<Integer, long[]> pages = new HashMap<>();

  static int page(int place) {
    return place / PAGE;
  }

  /** Returns 0 for a place with no record. */
  long get(int place) {
    long[] page = pages.get(page(place));
    return page == null ? 0 : page[place % PAGE];
  }

  void set(int place, long tick) {
    pages.computeIfAbsent(page(place), key -> new long[PAGE])[place % PAGE] = tick;
  }

  /** Returns the memory that setting a place would add. */
  int costOf(int place) {
    return pages.containsKey(page(place)) ? 0 : PAGE_BYTES;
  }

  long bytes() {
    return (long) PAGE_BYTES * pages.size();
  }
}
