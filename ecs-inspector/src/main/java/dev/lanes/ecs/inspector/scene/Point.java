package dev.lanes.ecs.inspector.scene;

/** A place or an offset, in the game's units. */
public record Point(double x, double y) {
  /** Returns the offset from another to this one. */
  public Point minus(Point other) {
    return new Point(x - other.x, y - other.y);
  }

  /** Returns this one, moved. */
  public Point plus(Point offset) {
    return new Point(x + offset.x, y + offset.y);
  }
}
