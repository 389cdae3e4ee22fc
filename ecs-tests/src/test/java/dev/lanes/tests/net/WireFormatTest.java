package dev.lanes.tests.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Replica;
import dev.lanes.ecs.net.Replicator;
import dev.lanes.ecs.net.Viewer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** Spells packets out as the manual does. If this must change, so must the wire's version. */
class WireFormatTest {
  @Component
  record Dot(float x, int count, String name) {}

  @Schema(components = Dot.class)
  interface Dots {}

  private static final long FINGERPRINT = 0xff744554L;

  @Test
  void aGreetingItsAcknowledgementAndAQuietTick() throws PacketException {
    World server = WireFormatTest_DotsSchema.newWorld();
    server.spawn(new Dot(1.5f, -2, "a"));
    server.update();
    Replicator replicator = Replicator.of(server, Dot.class).quantise(Dot.class, 0.5);
    Viewer viewer = replicator.connect(entity -> true);
    Replica replica = Replica.of(WireFormatTest_DotsSchema.newWorld());
    replicator.tick();
    byte[] greeting = viewer.packets().get(0);
    replica.receive(greeting);
    viewer.receive(replica.acknowledgement());
    replicator.tick();

    int connection =
        (int) (ByteBuffer.wrap(greeting).order(ByteOrder.LITTLE_ENDIAN).getLong(5) >>> 2);
    String names = bits(FINGERPRINT, 32) + bits(connection, 32);
    String settings = bits(1200, 16) + "1 1 1 1" + bits(Double.doubleToLongBits(0.5), 64) + "0";
    String header = "10000 1 00000 1";
    String singletons = "010 1 1 1 1 0 0";
    String row = "1 11000 01" + "1 01000 1" + "1 1 10000 0" + bits('a', 7);
    String dot = "010 1 1 1 1 0" + "1 1 1" + row + "0";
    assertThat(greeting)
        .isEqualTo(
            frame("10" + names + settings + header + "10" + singletons + dot + "1 00", connection));
    assertThat(replica.acknowledgement())
        .isEqualTo(frame("01" + names + "10000 10000 010 1", connection));
    assertThat(viewer.packets()).containsExactly(frame("00" + "01000 0" + "0", connection));
  }

  private static String bits(long value, int count) {
    return IntStream.range(0, count)
        .mapToObj(bit -> String.valueOf(value >>> bit & 1))
        .collect(Collectors.joining());
  }

  private static byte[] frame(String afterVersion, int connection) {
    String stream = bits(1, 8) + afterVersion.replace(" ", "");
    byte[] bytes = new byte[(stream.length() + 7) / 8 + 4];
    for (int bit = 0; bit < stream.length(); bit++) {
      bytes[bit / 8] |= (byte) (stream.charAt(bit) - '0' << bit % 8);
    }
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length - 4);
    return ByteBuffer.wrap(bytes)
        .putInt(bytes.length - 4, (int) crc.getValue() ^ connection)
        .array();
  }
}
