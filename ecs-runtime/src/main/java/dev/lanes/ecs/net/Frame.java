package dev.lanes.ecs.net;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * What surrounds each packet, either way: a version, a kind and a checksum.
 *
 * @param connection a random number that each viewer has, or 0 from a replica that knows none yet
 */
record Frame(Frame.Type type, int connection, BitReader body) {
  enum Type {
    /** Names no schema or connection, which the greeting did. */
    STATE,
    /** As a state, from a server that has not yet heard from the client. */
    GREETING,
    ACKNOWLEDGEMENT
  }

  /** What a packet's sections hold. */
  enum Section {
    END,
    RECORDS,
    LARGE,
    EVENTS
  }

  static final int VERSION = 1;
  static final int LEAST_SIZE = 256;

  /** The most that a UDP datagram holds. */
  static final int MOST_SIZE = 65_507;

  /** The most packets that may wait for an acknowledgement. */
  static final int WINDOW = 1024;

  /** Leaves room to add to a tick or to a packet's number. */
  static final long MOST_NUMBER = 1L << 62;

  static final int CHECKSUM_BYTES = 4;
  static final int TAG_BITS = 2;

  static void begin(BitWriter out, Type type, int schema, int connection) {
    out.clear();
    out.write(VERSION, 8);
    out.write(code(type), TAG_BITS);
    if (type != Type.STATE) {
      out.write(schema, 32);
      out.write(connection, 32);
    }
  }

  @SuppressWarnings("EnumOrdinal") // the order is the format's
  static int code(Enum<?> constant) {
    return constant.ordinal();
  }

  static byte[] seal(BitWriter out, int connection) {
    byte[] bytes = out.toBytes(CHECKSUM_BYTES);
    int length = bytes.length - CHECKSUM_BYTES;
    ByteBuffer.wrap(bytes).putInt(length, checksum(bytes, length) ^ connection);
    return bytes;
  }

  /** Checks all that needs no more than the reader's schema and connection. */
  static Frame open(byte[] bytes, int mostBytes, Layouts layouts, int known)
      throws PacketException {
    if (bytes.length > mostBytes) {
      throw new PacketException(
          "it has %s bytes, and the limit is %s. Pass one packet at a time, with no padding."
              .formatted(bytes.length, mostBytes));
    }
    if (bytes.length > 0 && bytes[0] != VERSION) {
      throw new PacketException(
          "it is of wire version %s, or no packet of Lanes, and this reads version %s. Run one release at both ends."
              .formatted(bytes[0] & 0xFF, VERSION));
    }
    int length = bytes.length - CHECKSUM_BYTES;
    BitReader in = new BitReader(bytes, length);
    int code = length < 2 ? -1 : (int) in.read(8 + TAG_BITS) >>> 8;
    if (code < 0 || code >= Type.values().length || (code != 0 && length < 10)) {
      throw damaged("");
    }
    Type type = Type.values()[code];
    int schema = type == Type.STATE ? layouts.fingerprint() : (int) in.read(32);
    int connection = type == Type.STATE ? known : (int) in.read(32);
    if (ByteBuffer.wrap(bytes).getInt(length) != (checksum(bytes, length) ^ connection)) {
      throw damaged(type == Type.STATE ? ", or of another connection" : "");
    }
    if (schema != layouts.fingerprint()) {
      throw new PacketException(
          "it is of another schema than this world's %s, or of another version of that. Build both ends from one schema."
              .formatted(layouts.schemaName()));
    }
    return new Frame(type, connection, in);
  }

  private static PacketException damaged(String orElse) {
    return new PacketException(
        "it is truncated or corrupt" + orElse + ". Drop it: whatever is missed is sent again.");
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
