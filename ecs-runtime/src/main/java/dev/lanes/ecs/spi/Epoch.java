package dev.lanes.ecs.spi;

import org.jspecify.annotations.Nullable;

/**
 * Counts the times that a world's rows may have moved, so that a ref can tell that it is too old.
 */
public final class Epoch {
  private final Epoch source;
  private final @Nullable String reader;
  private long count;

  /** Makes one at 0. */
  public Epoch() {
    source = this;
    reader = null;
  }

  private Epoch(Epoch source, String reader) {
    this.source = source;
    this.reader = reader;
  }

  /** Returns one with the same count, whose refs refuse writes in the name of a system. */
  public Epoch readBy(String system) {
    return new Epoch(source, system);
  }

  @Nullable String reader() {
    return reader;
  }

  /** Returns the count. */
  public long now() {
    return source.count;
  }

  /** Ends the validity of every ref from an accessor. For the runtime. */
  public void advance() {
    count++;
  }
}
