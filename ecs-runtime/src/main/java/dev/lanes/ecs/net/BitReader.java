package dev.lanes.ecs.net;

/** Reads what a {@link BitWriter} wrote, or refuses it. */
final class BitReader {
  private final byte[] bytes;
  private final long end;
  private long position;

  BitReader(byte[] bytes, int length) {
    this.bytes = bytes;
    end = 8L * length;
  }

  static long unzigzag(long code) {
    return code >>> 1 ^ -(code & 1);
  }

  boolean readFlag() throws PacketException {
    return read(1) != 0;
  }

  long read(int count) throws PacketException {
    require(count);
    long value = 0;
    for (int done = 0; done < count; ) {
      int skipped = (int) position & 7;
      int taken = Math.min(8 - skipped, count - done);
      value |= (long) (bytes[(int) (position >>> 3)] >>> skipped & (1 << taken) - 1) << done;
      position += taken;
      done += taken;
    }
    return value;
  }

  long readCount(String what, long max) throws PacketException {
    int length = 0;
    while (!readFlag()) {
      if (++length > 62) {
        throw PacketException.malformed(what + " is too long a number");
      }
    }
    return within((1L << length | read(length)) - 1, what, max);
  }

  long readSized(String what, long max) throws PacketException {
    return within(readSized(), what, max);
  }

  long readSized() throws PacketException {
    return readAfterLength((int) read(BitWriter.LENGTH_BITS));
  }

  long readAfterLength(int length) throws PacketException {
    if (length == BitWriter.ESCAPE) {
      return read(64);
    }
    return length == 0 ? 0 : 1L << (length - 1) | read(length - 1);
  }

  /** Reads how many items follow, and refuses more than could, before anything is made for them. */
  int readLength(int leastBitsOfEach) throws PacketException {
    return (int) readSized("a length", (end - position) / leastBitsOfEach);
  }

  byte[] readBytes() throws PacketException {
    byte[] read = new byte[readLength(8)];
    for (int i = 0; i < read.length; i++) {
      read[i] = (byte) read(8);
    }
    return read;
  }

  void finish() throws PacketException {
    if (end - position >= 8 || read((int) (end - position)) != 0) {
      throw PacketException.malformed("it goes on after its end");
    }
  }

  private void require(int count) throws PacketException {
    if (count > end - position) {
      throw PacketException.malformed("it ends in the middle of a value");
    }
  }

  private static long within(long value, String what, long max) throws PacketException {
    if (value < 0 || value > max) {
      throw PacketException.malformed(
          "%s is %s, and may be at most %s".formatted(what, value, max));
    }
    return value;
  }
}
