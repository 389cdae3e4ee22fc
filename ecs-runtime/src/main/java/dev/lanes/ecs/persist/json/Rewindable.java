package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.state.value.Chunks;
import java.io.IOException;
import java.io.InputStream;

/** A stream that keeps what is read from it, so that it can be read once more. */
final class Rewindable extends InputStream {
  private final InputStream source;
  private final Chunks kept = new Chunks();
  private boolean isRewound;

  Rewindable(InputStream source) {
    this.source = source;
  }

  /** Starts again, and keeps no more. */
  void rewind() {
    isRewound = true;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    if (isRewound && kept.remaining() > 0) {
      return kept.read(target, offset, length);
    }
    int count = source.read(target, offset, length);
    if (!isRewound && count > 0) {
      kept.addCopy(target, offset, count);
    }
    return count;
  }
}
