package dev.lanes.ecs.tables;

import java.util.Arrays;

/**
 * A list of free slots as it once was, which an index and its snapshots share. Slots are reused
 * from the near end, so the far end stays as it was, and nobody has to copy that again.
 */
final class SettledList {
  static final SettledList EMPTY = new SettledList(new long[0]);

  /** From the far end. */
  private final long[] handles;

  private SettledList(long[] handles) {
    this.handles = handles;
  }

  long handle(int place) {
    return handles[place];
  }

  /** Returns how many of its handles the index that holds it has yet to issue. */
  int countLeftIn(TableIndex index) {
    int low = 0;
    int high = handles.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (index.willIssue(handles[middle])) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Returns the whole free list of the index that holds it. */
  SettledList extendedIn(TableIndex index, int freeCount) {
    long[] all = Arrays.copyOf(handles, freeCount);
    int slot = index.firstFree();
    for (int place = freeCount - 1, kept = countLeftIn(index); place >= kept; place--) {
      all[place] = index.handle(slot);
      slot = index.nextFree(slot);
    }
    return new SettledList(all);
  }

  long bytes() {
    return (long) Long.BYTES * handles.length;
  }
}
