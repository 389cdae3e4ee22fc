package dev.lanes.ecs.base;

/** How arrays of rows grow. */
public final class Capacity {
  /** From here on, a lane of floats is at least a page long. */
  private static final int PAGE_OF_ROWS = 1024;

  /**
   * Rows beyond a power of two. Lanes are allocated back to back, so with a power of two a row's
   * elements would have nearly the same address within their pages, and x86 stalls a load behind a
   * store that looks alike. With this and the array's header, lanes of floats start 17 cache lines
   * apart within a page.
   */
  private static final int STAGGER = 268;

  /** From here on, arrays grow by a quarter, since doubling would waste too much of the heap. */
  private static final int LARGE = 1 << 20;

  private Capacity() {}

  /** Returns the least staggered capacity that holds this many rows. */
  private static int holding(int rows, int limit) {
    int spare = rows < PAGE_OF_ROWS ? 0 : Math.floorMod(STAGGER - rows, PAGE_OF_ROWS);
    return (int) Math.min(limit, (long) rows + spare);
  }

  /** Returns the capacity to grow to for this many rows, which is at least the next one. */
  public static int grown(int capacity, long rows, int limit) {
    return Math.max(after(capacity, limit), holding((int) Math.min(rows, limit), limit));
  }

  /** Returns the capacity for a copy of some rows: the original's, unless most of that is spare. */
  public static int forCopy(int rows, int original) {
    return (int) Math.min(original, Math.max(PAGE_OF_ROWS, 4L * rows));
  }

  /** Returns the capacity that follows a full one. */
  private static int after(int capacity, int limit) {
    if (capacity >= LARGE) {
      return holding((int) Math.min(limit, capacity + capacity / 4L), limit);
    }
    int power = Math.max(4, Integer.highestOneBit(capacity) * 2);
    return Math.min(limit, power < PAGE_OF_ROWS ? power : power + STAGGER);
  }
}
