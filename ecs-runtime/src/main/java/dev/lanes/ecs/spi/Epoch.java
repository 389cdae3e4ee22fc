package dev.lanes.ecs.spi;

/**
 * Counts the times that a world's rows may have moved, so that a ref can tell that it is too old.
 */
public final class Epoch {
  private long count;

  /** Makes one at 0. */
  public Epoch() {}

  /** Returns the count. */
  public long now() {
    return count;
  }

  /** Ends the validity of every ref from an accessor. For the runtime. */
  public void advance() {
    count++;
  }
}
