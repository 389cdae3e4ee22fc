package dev.lanes.ecs.storage;

/** How arrays of rows grow. */
final class Capacity {
  private Capacity() {}

  /** Returns the capacity that follows a full one. */
  static int after(int capacity, int limit) {
    return (int) Math.min(limit, Math.max(4, capacity * 2L));
  }
}
