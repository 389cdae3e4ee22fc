package dev.lanes.ecs.persist.binary;

import dev.lanes.ecs.state.Progress;
import dev.lanes.ecs.state.value.PackWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** A file's bytes in order. Lanes are not copied until it is written, yet its size is known. */
final class Pieces {
  /** Small enough to stay in a core's cache between being filled, summed and written. */
  private static final int BUFFER = 64 << 10;

  private final List<Slice> slices = new ArrayList<>();
  private final PackWriter tail = new PackWriter();
  private long size;

  /** Returns the writer of the next few values. Ask again for each. */
  PackWriter pack() {
    if (tail.size() >= BUFFER) {
      closeTail();
    }
    return tail;
  }

  /** Writes a map's key, and returns the writer of its value. */
  PackWriter key(String key) {
    pack().writeString(key);
    return tail;
  }

  void add(Slice slice) {
    closeTail();
    slices.add(slice);
    size += slice.bytes();
  }

  /** Adds a slice as a {@code bin}. */
  void addBinary(Slice slice) {
    pack().writeBinaryHeader(slice.bytes());
    add(slice);
  }

  void addAll(Pieces other) {
    other.closeTail();
    other.slices.forEach(this::add);
  }

  long size() {
    return size + tail.size();
  }

  /** Writes every byte, as one unit of progress each. */
  void writeTo(OutputStream out, Progress progress) throws IOException {
    closeTail();
    ByteBuffer buffer =
        ByteBuffer.allocate((int) Math.min(BUFFER, size)).order(ByteOrder.LITTLE_ENDIAN);
    for (Slice slice : slices) {
      for (int done = 0; done < slice.count(); ) {
        int length = Math.min(slice.count() - done, buffer.remaining() / slice.kind().bytes());
        if (length == 0) {
          drain(buffer, out, progress);
        } else {
          slice.put(buffer, done, length);
          done += length;
        }
      }
    }
    drain(buffer, out, progress);
  }

  private static void drain(ByteBuffer buffer, OutputStream out, Progress progress)
      throws IOException {
    out.write(buffer.array(), buffer.arrayOffset(), buffer.position());
    progress.advance(buffer.position());
    buffer.clear();
  }

  private void closeTail() {
    if (tail.size() > 0) {
      size += tail.size();
      slices.add(Slice.of(tail.take()));
    }
  }
}
