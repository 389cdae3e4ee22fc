package dev.lanes.ecs.slots;

import dev.lanes.ecs.EcsException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * The bytes that changed between two states of one length. {@code docs/file-formats.md} specifies
 * them.
 */
public final class Deltas {
  private static final byte VERSION = 1;
  private static final int BASE_AT = 1;
  private static final int RESULT_AT = 5;
  private static final int HEADER_BYTES = 9;

  /** Starting a new run costs two bytes, so as many equal ones are cheaper sent than skipped. */
  private static final int BRIDGED = 2;

  private Deltas() {}

  public static byte[] between(byte[] base, byte[] next) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    byte[] header = new byte[HEADER_BYTES];
    littleEndian(header).put(VERSION).putInt(crc(base)).putInt(crc(next));
    out.write(header, 0, HEADER_BYTES);
    for (int at = 0; ; ) {
      int skipped = Arrays.mismatch(base, at, base.length, next, at, next.length);
      if (skipped < 0) {
        return out.toByteArray();
      }
      int start = at + skipped;
      at = start + 1;
      for (int probe = at; probe < next.length && probe - at <= BRIDGED; probe++) {
        at = base[probe] == next[probe] ? at : probe + 1;
      }
      writeCount(skipped, out);
      writeCount(at - start, out);
      out.write(next, start, at - start);
    }
  }

  /** Turns a copy of the base into the next state. If it throws, the copy is of no use. */
  public static void apply(byte[] delta, byte[] state) {
    ByteBuffer in = littleEndian(delta);
    if (delta.length < HEADER_BYTES || delta[0] != VERSION) {
      throw damaged();
    }
    if (in.getInt(BASE_AT) != crc(state)) {
      throw new EcsException(
          "Cannot apply the delta: it was made from another base than this world's state. Restore that base first, or send the whole state.");
    }
    in.position(HEADER_BYTES);
    for (int at = 0; in.hasRemaining(); ) {
      at += readCount(in, state.length - at);
      int length = readCount(in, state.length - at);
      if (length > in.remaining()) {
        throw damaged();
      }
      in.get(state, at, length);
      at += length;
    }
    if (in.getInt(RESULT_AT) != crc(state)) {
      throw damaged();
    }
  }

  private static void writeCount(int count, ByteArrayOutputStream out) {
    int rest = count;
    for (; rest > 0x7F; rest >>>= 7) {
      out.write(rest | 0x80);
    }
    out.write(rest);
  }

  private static int readCount(ByteBuffer in, int limit) {
    long count = 0;
    for (int shift = 0; shift < Integer.SIZE && in.hasRemaining(); shift += 7) {
      byte next = in.get();
      count |= (next & 0x7FL) << shift;
      if (next >= 0 && count <= limit) {
        return (int) count;
      }
    }
    throw damaged();
  }

  private static int crc(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static EcsException damaged() {
    return new EcsException(
        "Cannot apply the delta: it is cut short, damaged or no delta. Pass all that deltaSince returned.");
  }
}
