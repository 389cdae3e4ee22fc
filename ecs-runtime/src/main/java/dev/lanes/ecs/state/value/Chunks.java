package dev.lanes.ecs.state.value;

import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.Place;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Bytes in memory, which may be more than an array holds. Reading lets go of what it passes. */
public final class Chunks extends InputStream {
  private static final int FIRST_CHUNK = 8 << 10;

  /** Below the size that G1 treats as humongous. */
  private static final int LARGEST_CHUNK = 256 << 10;

  private final Deque<byte[]> later = new ArrayDeque<>(1);
  private byte[] chunk = {};
  private int at;
  private long remaining;

  /** As {@code readNBytes}, which under TeaVM never returns once it has filled the array. */
  public static int readUpTo(InputStream in, byte[] target) throws IOException {
    int count = 0;
    while (count < target.length) {
      int read = in.read(target, count, target.length - count);
      if (read < 0) {
        break;
      }
      count += read;
    }
    return count;
  }

  /** Returns these bytes, which are not copied. */
  public static Chunks of(byte[] bytes) {
    Chunks chunks = new Chunks();
    chunks.add(bytes);
    return chunks;
  }

  /** Reads a stream to its end. {@code what} starts the sentence that refuses too many bytes. */
  public static Chunks readAll(InputStream in, String what, Limits limits, Place place)
      throws IOException {
    Chunks chunks = new Chunks();
    for (int size = FIRST_CHUNK; ; size = Math.min(LARGEST_CHUNK, size * 2)) {
      byte[] next = new byte[size];
      int count = readUpTo(in, next);
      limits.checkBytes(chunks.remaining + count, what, place);
      chunks.add(count == size ? next : Arrays.copyOf(next, count));
      if (count < size) {
        return chunks;
      }
    }
  }

  /** Appends bytes, which are not copied. */
  public void add(byte[] bytes) {
    if (bytes.length > 0) {
      later.add(bytes);
      remaining += bytes.length;
    }
  }

  public void addCopy(byte[] bytes, int offset, int count) {
    add(Arrays.copyOfRange(bytes, offset, offset + count));
  }

  /** Returns a second reader of the same bytes, at the same position. */
  public Chunks fork() {
    Chunks fork = new Chunks();
    fork.later.addAll(later);
    fork.chunk = chunk;
    fork.at = at;
    fork.remaining = remaining;
    return fork;
  }

  public long remaining() {
    return remaining;
  }

  /** Reads at most this many bytes without copying them, and at least one. Some must remain. */
  public ByteBuffer next(long most) {
    fill();
    int count = (int) Math.min(most, chunk.length - at);
    ByteBuffer view = ByteBuffer.wrap(chunk, at, count);
    at += count;
    remaining -= count;
    return view;
  }

  /** Passes over this many bytes, which must remain. */
  public void drop(long count) {
    for (long left = count; left > 0; ) {
      left -= next(left).remaining();
    }
  }

  /** Returns how many bytes {@link #next} can give at once. Some must remain. */
  public int contiguous() {
    fill();
    return chunk.length - at;
  }

  @Override
  public int read() {
    if (remaining == 0) {
      return -1;
    }
    fill();
    remaining--;
    return chunk[at++] & 0xff;
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    int count = (int) Math.min(length, remaining);
    for (int copied = 0; copied < count; ) {
      int step = Math.min(count - copied, contiguous());
      System.arraycopy(chunk, at, target, offset + copied, step);
      at += step;
      copied += step;
    }
    remaining -= count;
    return count == 0 && length > 0 ? -1 : count;
  }

  private void fill() {
    if (at == chunk.length) {
      chunk = later.remove();
      at = 0;
    }
  }
}
