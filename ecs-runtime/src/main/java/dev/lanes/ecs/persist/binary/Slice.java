package dev.lanes.ecs.persist.binary;

import dev.lanes.ecs.lanes.LaneKind;
import dev.lanes.ecs.spi.Platform;
import dev.lanes.ecs.state.value.Chunks;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Some elements of a primitive array, which are copied to and from little-endian bytes in bulk.
 *
 * @param array a primitive array of that kind
 */
record Slice(LaneKind kind, Object array, int offset, int count) {
  static Slice of(byte[] bytes) {
    return new Slice(LaneKind.BYTE, bytes, 0, bytes.length);
  }

  long bytes() {
    return (long) count * kind.bytes();
  }

  /** Puts {@code length} elements, from this one on, into a little-endian buffer. */
  void put(ByteBuffer to, int first, int length) {
    if (Platform.isTeaVm() && to.position() + to.arrayOffset() != 0) {
      // A JavaScript view must start at a multiple of its element's size.
      ByteBuffer aligned = ByteBuffer.allocate(length * kind.bytes()).order(to.order());
      put(aligned, first, length);
      to.put(aligned.array());
      return;
    }
    int from = offset + first;
    int start = to.position();
    switch (kind) {
      case BOOLEAN -> {
        boolean[] flags = (boolean[]) array;
        for (int i = 0; i < length; i++) {
          to.put(start + i, (byte) (flags[from + i] ? 1 : 0));
        }
      }
      case BYTE -> to.put(start, (byte[]) array, from, length);
      case SHORT -> to.asShortBuffer().put((short[]) array, from, length);
      case INT -> to.asIntBuffer().put((int[]) array, from, length);
      case LONG -> to.asLongBuffer().put((long[]) array, from, length);
      case FLOAT -> to.asFloatBuffer().put((float[]) array, from, length);
      case DOUBLE -> to.asDoubleBuffer().put((double[]) array, from, length);
      case STRING, OBJECT -> throw new IllegalStateException(kind + " has no bytes.");
    }
    to.position(start + length * kind.bytes());
  }

  /** Fills it from bytes that must remain. */
  void read(Chunks source) {
    int width = kind.bytes();
    for (int done = 0; done < count; ) {
      int length = Math.min(count - done, source.contiguous() / width);
      if (length == 0) {
        byte[] straddling = new byte[width];
        source.read(straddling, 0, width);
        get(ByteBuffer.wrap(straddling), done++, 1);
      } else {
        get(source.next((long) length * width), done, length);
        done += length;
      }
    }
  }

  private void get(ByteBuffer from, int first, int length) {
    if (Platform.isTeaVm() && from.position() + from.arrayOffset() != 0) {
      byte[] aligned = new byte[length * kind.bytes()];
      from.get(aligned);
      get(ByteBuffer.wrap(aligned), first, length);
      return;
    }
    int to = offset + first;
    from.order(ByteOrder.LITTLE_ENDIAN);
    switch (kind) {
      case BOOLEAN -> {
        boolean[] flags = (boolean[]) array;
        int start = from.position();
        for (int i = 0; i < length; i++) {
          flags[to + i] = from.get(start + i) != 0;
        }
      }
      case BYTE -> from.get((byte[]) array, to, length);
      case SHORT -> from.asShortBuffer().get((short[]) array, to, length);
      case INT -> from.asIntBuffer().get((int[]) array, to, length);
      case LONG -> from.asLongBuffer().get((long[]) array, to, length);
      case FLOAT -> from.asFloatBuffer().get((float[]) array, to, length);
      case DOUBLE -> from.asDoubleBuffer().get((double[]) array, to, length);
      case STRING, OBJECT -> throw new IllegalStateException(kind + " has no bytes.");
    }
  }
}
