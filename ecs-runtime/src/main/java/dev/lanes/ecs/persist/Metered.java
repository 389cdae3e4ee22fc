package dev.lanes.ecs.persist;

import java.io.IOException;
import java.io.InputStream;

/** Tells a meter how many bytes each read gives. It leaves its source open. */
public final class Metered extends InputStream {
  /** Counts bytes, and may refuse them. */
  public interface Meter {
    void count(long bytes) throws IOException;
  }

  private final InputStream source;
  private final Meter meter;
  private boolean hasEnded;

  public Metered(InputStream source, Meter meter) {
    this.source = source;
    this.meter = meter;
  }

  /** Returns whether its reader has asked for more than there is. */
  public boolean hasEnded() {
    return hasEnded;
  }

  @Override
  public int read() throws IOException {
    int next = source.read();
    hasEnded |= next < 0;
    meter.count(next < 0 ? 0 : 1);
    return next;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    int count = source.read(target, offset, length);
    hasEnded |= count < 0;
    meter.count(Math.max(0, count));
    return count;
  }
}
