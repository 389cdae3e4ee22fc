package dev.lanes.ecs.inspector.scene;

/** A box in the game's units. Its top is its least y. */
public record Area(double left, double top, double right, double bottom) {
  boolean contains(double x, double y) {
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  /** Returns it with half its size added on each side. */
  Area widened() {
    double across = (right - left) / 2;
    double down = (bottom - top) / 2;
    return new Area(left - across, top - down, right + across, bottom + down);
  }
}
