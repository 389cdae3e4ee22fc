package dev.lanes.benchmarks;

import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Viewer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.zip.CRC32;

/**
 * Acknowledges all of a viewer's packets, as the wire format says, without reading them. So the
 * server's core is spared the work of a client, which would be on another machine.
 */
final class FarClient {
  private static final int HEADER_BITS = 74;
  private static final int QUIET_BYTES = 12;

  /** More than one tick has, and 1 less than a power of 2. */
  private static final int COVERED = 255;

  private final Viewer viewer;
  private final BitSet names = new BitSet();
  private int connection;
  private int ticks;
  private int packets;
  private int at;

  FarClient(Viewer viewer) {
    this.viewer = viewer;
  }

  /** Takes a tick's packets, and returns their bytes. */
  int answer() throws PacketException {
    List<byte[]> sent = viewer.packets();
    if (ticks++ == 0) {
      names.or(BitSet.valueOf(sent.get(0)).get(0, HEADER_BITS));
      names.flip(8, 10); // From a greeting to an acknowledgement.
      connection = (int) names.get(42, HEADER_BITS).toLongArray()[0];
    }
    int bytes = 0;
    for (byte[] packet : sent) {
      bytes += packet.length;
      packets += packet.length > QUIET_BYTES ? 1 : 0;
    }
    viewer.receive(acknowledgement());
    return bytes;
  }

  private byte[] acknowledgement() {
    BitSet bits = (BitSet) names.clone();
    at = HEADER_BITS;
    putSized(bits, ticks);
    putSized(bits, packets);
    putCount(bits, Math.min(packets, COVERED));
    putCount(bits, Math.min(packets, COVERED) - 1);
    int length = (at + 7) / 8;
    byte[] bytes = Arrays.copyOf(bits.toByteArray(), length + 4);
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    ByteBuffer.wrap(bytes).putInt(length, (int) crc.getValue() ^ connection);
    return bytes;
  }

  private void putSized(BitSet bits, int value) {
    int length = 32 - Integer.numberOfLeadingZeros(value);
    put(bits, length, 5);
    put(bits, value, length - 1);
  }

  private void putCount(BitSet bits, int count) {
    int length = 31 - Integer.numberOfLeadingZeros(count + 1);
    put(bits, 1 << length, length + 1);
    put(bits, count + 1, length);
  }

  private void put(BitSet bits, int value, int count) {
    for (int bit = 0; bit < count; bit++) {
      bits.set(at++, (value >>> bit & 1) != 0);
    }
  }
}
