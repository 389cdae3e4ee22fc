package dev.lanes.ecs.net;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Packs numbers with no padding, the lowest bit first. */
final class BitWriter {
  /** In place of the length of a sized number, before all 64 of its bits. */
  static final int ESCAPE = 31;

  static final int LENGTH_BITS = 5;

  private long[] words = new long[4];
  private long size;

  /** Returns how many bits {@link #writeCount} takes. */
  static int bitsOfCount(long count) {
    return 2 * (63 - Long.numberOfLeadingZeros(count + 1)) + 1;
  }

  static long zigzag(long signed) {
    return signed << 1 ^ signed >> 63;
  }

  long bits() {
    return size;
  }

  int bytes() {
    return Math.toIntExact((size + 7) / 8);
  }

  void clear() {
    size = 0;
    words[0] = 0;
  }

  void writeFlag(boolean flag) {
    write(flag ? 1 : 0, 1);
  }

  /** Writes the lowest bits of a value. */
  void write(long value, int count) {
    int word = (int) (size >>> 6);
    int used = (int) size & 63;
    if (word + 1 == words.length) {
      words = Arrays.copyOf(words, 2 * words.length);
    }
    long bits = count == 64 ? value : value & (1L << count) - 1;
    words[word] |= bits << used;
    words[word + 1] = bits >>> 1 >>> (63 - used);
    size += count;
  }

  /** Writes a number that is usually small, in Exp-Golomb code. */
  void writeCount(long count) {
    int length = 63 - Long.numberOfLeadingZeros(count + 1);
    write(1L << length, length + 1);
    write(count + 1, length);
  }

  /** Writes an unsigned number as its length, and then all but its highest bit. */
  void writeSized(long value) {
    int length = 64 - Long.numberOfLeadingZeros(value);
    if (length >= ESCAPE) {
      writeEscaped(value);
    } else {
      write(value << LENGTH_BITS | length, LENGTH_BITS + Math.max(0, length - 1));
    }
  }

  void writeEscaped(long value) {
    write(ESCAPE, LENGTH_BITS);
    write(value, 64);
  }

  void writeBytes(byte[] bytes) {
    writeSized(bytes.length);
    for (byte each : bytes) {
      write(each, 8);
    }
  }

  void append(BitWriter other) {
    for (int word = 0; 64L * word < other.size; word++) {
      write(other.words[word], (int) Math.min(64, other.size - 64L * word));
    }
  }

  /** Returns the bytes, followed by some that are spare. */
  byte[] toBytes(int spare) {
    int length = bytes();
    byte[] bytes = new byte[length + spare];
    ByteBuffer whole = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    for (int word = 0; word < length / Long.BYTES; word++) {
      whole.putLong(words[word]);
    }
    for (int i = whole.position(); i < length; i++) {
      bytes[i] = (byte) (words[i >>> 3] >>> (8 * (i & 7)));
    }
    return bytes;
  }
}
