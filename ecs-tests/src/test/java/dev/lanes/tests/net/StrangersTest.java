package dev.lanes.tests.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Replica;
import dev.lanes.ecs.net.Viewer;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.net.Realm.Burning;
import dev.lanes.tests.net.Realm.ChildOf;
import dev.lanes.tests.net.Realm.Diary;
import dev.lanes.tests.net.Realm.Flag;
import dev.lanes.tests.net.Realm.Follows;
import dev.lanes.tests.net.Realm.Life;
import dev.lanes.tests.net.Realm.Likes;
import dev.lanes.tests.net.Realm.Mixed;
import dev.lanes.tests.net.Realm.Mood;
import dev.lanes.tests.net.Realm.Shout;
import dev.lanes.tests.net.Realm.Size;
import dev.lanes.tests.net.Realm.Spot;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** Bytes that are damaged, astray or made up, for both readers. */
class StrangersTest {
  private static final int ROUNDS = Integer.getInteger("lanes.rounds", 800);

  private final Wired net = populated();

  private static Wired populated() {
    Wired net = new Wired();
    net.replicator.quantise(Spot.class, 0.5).packetSize(256);
    Entity one = net.server.spawn(new Spot(1, 2), new Flag(), new Life(3, 4));
    Entity two = net.server.spawn(new Follows(one), new Diary("hé", List.of(one), Map.of("a", 1)));
    net.server.spawn(
        new Mixed(true, (byte) 1, 2, 3, 4, 5, Mood.CALM, new Size(1, new double[2]), 0));
    net.server.spawn(new Diary("long".repeat(60), List.of(two), Map.of()), new Burning((short) 1));
    net.server.relate(one, new ChildOf(), two);
    net.server.relate(two, new Likes(3), one);
    net.viewer();
    net.server.send(new Shout(one, two, 1));
    return net;
  }

  @Test
  void everyTruncationAndFlippedBitIsRefused() throws PacketException {
    for (int tick = 0; tick < 2; tick++) {
      net.server.spawn(new Spot(tick, 0));
      List<byte[]> packets = net.send();
      long before = net.client.checksum();
      byte[] acknowledgement = net.replica.acknowledgement();
      for (byte[] bad : damaged(packets.get(0))) {
        assertThatThrownBy(() -> net.replica.receive(bad)).isInstanceOf(PacketException.class);
      }
      assertThat(net.client.checksum()).isEqualTo(before);
      assertThat(net.replica.acknowledgement()).isEqualTo(acknowledgement);
      net.deliver(packets);
      for (byte[] bad : damaged(net.replica.acknowledgement())) {
        assertThatThrownBy(() -> net.viewer().receive(bad)).isInstanceOf(PacketException.class);
      }
    }
    assertThat(net.client.size()).isEqualTo(6);
  }

  @Test
  void eachRefusalNamesItsCause() throws PacketException {
    List<byte[]> packets = net.send();
    byte[] first = packets.get(0);
    Replica alien = Replica.of(Realm_SmallSchema.newWorld());
    byte[] later = first.clone();
    later[0] = 2;
    assertThatThrownBy(() -> alien.receive(first)).hasMessageContaining("another schema");
    assertThatThrownBy(() -> net.viewer().receive(alien.acknowledgement()))
        .hasMessageContaining("another schema");
    assertThatThrownBy(() -> net.replica.receive(later)).hasMessageContaining("wire version 2");
    assertThatThrownBy(() -> net.replica.receive(Arrays.copyOf(first, 20)))
        .hasMessageContaining("truncated or corrupt");
    assertThatThrownBy(() -> net.replica.receive(new byte[1 << 20]))
        .hasMessageContaining("limit is 65507");
    assertThatThrownBy(() -> Replica.of(net.client).memoryLimit(900).receive(first))
        .hasMessageContaining("memoryLimit");
    assertThatThrownBy(() -> net.viewer().receive(first)).hasMessageContaining("from a server");
    assertThat(net.client.size()).isZero();

    net.deliver(packets);
    byte[] acknowledgement = net.replica.acknowledgement();
    assertThatThrownBy(() -> net.replica.receive(new byte[257]))
        .hasMessageContaining("limit is 256");
    assertThatThrownBy(() -> net.replica.receive(acknowledgement))
        .hasMessageContaining("an acknowledgement");
    assertThatThrownBy(() -> net.replicator.connect(entity -> true).receive(acknowledgement))
        .hasMessageContaining("never sent");
    assertThatThrownBy(() -> net.replica.receive(populated().send().get(0)))
        .hasMessageContaining("another connection");
    // The length of its tick, which starts at bit 74.
    byte[] early = acknowledgement.clone();
    early[9] |= 8;
    assertThatThrownBy(() -> net.viewer().receive(resealed(early, acknowledgement)))
        .hasMessageContaining("never sent");
  }

  @Test
  void aForgedPacketIsRefusedWholeOrLeavesASoundWorld() throws IOException {
    List<byte[]> packets = new ArrayList<>(net.send());
    net.deliver(packets);
    net.server.despawn(net.server.entities().get(2));
    net.server.put(net.server.entities().get(0), new Follows(net.server.entities().get(1)));
    packets.addAll(net.send());
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
      World client = Realm_OpenSchema.newWorld();
      Replica replica = Replica.of(client);
      int victim = random.nextInt(packets.size());
      for (int i = 0; i < packets.size(); i++) {
        long before = client.checksum();
        byte[] acknowledgement = replica.acknowledgement();
        try {
          replica.receive(i == victim ? forged(packets.get(i), random) : packets.get(i));
        } catch (PacketException refusal) {
          refused += i == victim ? 1 : 0;
          assertThat(client.checksum()).isEqualTo(before);
          assertThat(replica.acknowledgement()).isEqualTo(acknowledgement);
        }
        client.update();
      }
      assertThat(Saves.load(client.schema(), Saves.toBytes(client)).checksum())
          .isEqualTo(client.checksum());
    }
    assertThat(refused).isBetween(ROUNDS / 10, ROUNDS * 9 / 10);
  }

  @Test
  void aForgedAcknowledgementHarmsNoOtherViewer() throws PacketException {
    Viewer other = net.replicator.connect(entity -> true);
    Replica forger = Replica.of(Realm_OpenSchema.newWorld());
    Random random = new Random(2);
    Entity mover = net.server.entities().get(0);
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
      net.server.put(mover, new Spot(round, 0));
      net.tick();
      for (byte[] packet : other.packets()) {
        if (random.nextInt(4) > 0) {
          try {
            forger.receive(packet);
          } catch (PacketException missingWhatItClaimed) {
            assertThat(missingWhatItClaimed).hasMessageContaining("Lanes did not write it");
          }
        }
      }
      try {
        other.receive(forged(forger.acknowledgement(), random));
      } catch (PacketException refusal) {
        refused++;
      }
    }
    assertThat(refused).isBetween(ROUNDS / 10, ROUNDS - 1);
    assertThat(net.seen(mover, Spot.class).x()).isEqualTo(ROUNDS - 1);
  }

  private static List<byte[]> damaged(byte[] bytes) {
    List<byte[]> all = new ArrayList<>();
    for (int at = 0; at < bytes.length; at++) {
      all.add(Arrays.copyOf(bytes, at));
      for (int bit = 0; bit < 8; bit++) {
        all.add(bytes.clone());
        all.get(all.size() - 1)[at] ^= (byte) (1 << bit);
      }
    }
    return all;
  }

  private static byte[] forged(byte[] real, Random random) {
    int length = random.nextInt(8) == 0 ? random.nextInt(6, real.length + 8) : real.length;
    byte[] bytes = Arrays.copyOf(real, length);
    for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
      bytes[random.nextInt(1, length - 4)] ^=
          (byte) (random.nextBoolean() ? 1 << random.nextInt(8) : random.nextInt());
    }
    return resealed(bytes, real);
  }

  /** Gives bytes the checksum that the real packet's connection would. */
  private static byte[] resealed(byte[] bytes, byte[] real) {
    int connection = ByteBuffer.wrap(real).getInt(real.length - 4) ^ crc(real);
    ByteBuffer.wrap(bytes).putInt(bytes.length - 4, crc(bytes) ^ connection);
    return bytes;
  }

  private static int crc(byte[] packet) {
    CRC32 crc = new CRC32();
    crc.update(packet, 0, packet.length - 4);
    return (int) crc.getValue();
  }
}
