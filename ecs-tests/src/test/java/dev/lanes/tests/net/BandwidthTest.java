package dev.lanes.tests.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.tests.net.Realm.Diary;
import dev.lanes.tests.net.Realm.Follows;
import dev.lanes.tests.net.Realm.Shout;
import dev.lanes.tests.net.Realm.Spot;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What replication sends and holds, when there is too little room for all. */
class BandwidthTest {
  private final Wired net = new Wired();
  private final World server = net.server;
  private final World client = net.client;

  @Test
  void aLargeValueCrossesABadLinkWhileSmallOnesKeepComing() throws PacketException {
    String text = "x".repeat(300_000);
    Entity book = server.spawn(new Diary(text, List.of(), Map.of()));
    Entity runner = server.spawn(new Spot(0, 0));
    net.viewer().budget(12_000);
    Lossy link = new Lossy(1);
    link.loss = 0.2;
    link.mostDelay = 3;
    int tick = 1;
    for (; net.replica.local(book) == null; tick++) {
      server.put(runner, new Spot(tick, 0));
      net.deliver(link.carry(net.send()));
      assertThat(tick).isLessThan(150);
      assertThat(tick < 15 || net.seen(runner, Spot.class).x() > tick - 15).isTrue();
    }

    assertThat(net.seen(book, Diary.class).text()).isEqualTo(text);
  }

  @Test
  void aRoamingClientForgetsWhatItHasLeft() throws PacketException {
    List<Entity> all =
        IntStream.range(0, 5000).mapToObj(i -> server.spawn(new Spot(i, 0))).toList();
    net.replica.memoryLimit(200_000);
    net.hidden.addAll(all);
    for (int first = 0; first < all.size(); first += 50) {
      all.subList(first, first + 50).forEach(net.hidden::remove);
      net.tick();
      assertThat(client.size()).isEqualTo(50);
      net.hidden.addAll(all.subList(first, first + 50));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void aFullWindowStarvesNoEvent(int delay) throws PacketException {
    net.replicator.packetSize(256);
    List<Entity> all =
        IntStream.range(0, 26_000).mapToObj(i -> server.spawn(new Spot(0, 0))).toList();
    Lossy link = new Lossy(1);
    link.leastDelay = delay;
    link.mostDelay = delay;
    for (int tick = 0; tick < 5 * (delay + 1); tick++) {
      Spot spot = new Spot(tick, tick);
      all.forEach(entity -> server.put(entity, spot));
      server.send(new Shout(null, null, tick));
      net.deliver(link.carry(net.send()));
    }

    assertThat(client.unread(Shout.class).size()).isGreaterThan(delay);
  }

  @Test
  void aValueThatNamesNoEntityIsNotSentAgainWithOneThatDoes() throws PacketException {
    Entity leader = server.spawn();
    server.spawn(new Follows(leader), new Diary("", List.of(), Map.of("k".repeat(500), 1)));
    net.tick();
    net.hidden.add(leader);

    assertThat(net.tick()).isLessThan(30);
  }

  @Test
  void aBudgetStarvesNoEntity() throws PacketException {
    List<Entity> all =
        IntStream.range(0, 1000).mapToObj(i -> server.spawn(new Spot(0, 0))).toList();
    net.viewer().budget(1200);
    for (int tick = 1; tick <= 40; tick++) {
      for (Entity entity : all) {
        server.put(entity, new Spot(tick, tick));
      }
      assertThat(net.tick()).isLessThanOrEqualTo(1200);
    }

    assertThat(all).allMatch(entity -> net.seen(entity, Spot.class).x() >= 30);
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 12", "0, 5, 12", "0.01, 0, 8", "0.01, 5, 8"})
  void aMovedEntityCostsAFewBytesHoweverLongTheRoundTrip(double step, int delay, int most)
      throws PacketException {
    if (step > 0) {
      net.replicator.quantise(Spot.class, step);
    }
    Random random = new Random(1);
    List<Entity> all =
        IntStream.range(0, 10_000)
            .mapToObj(i -> server.spawn(new Spot(0, 0)))
            .collect(Collectors.toList());
    Lossy link = new Lossy(1);
    link.leastDelay = delay;
    link.mostDelay = delay;
    int bytes = 0;
    for (int tick = 0; tick < 30; tick++) {
      Collections.shuffle(all, random);
      for (Entity entity : all.subList(0, tick < 20 ? 1000 : 0)) {
        server.put(entity, new Spot(random.nextFloat(-1000, 1000), random.nextFloat(-1000, 1000)));
      }
      List<byte[]> packets = net.send();
      bytes = packets.stream().mapToInt(packet -> packet.length).sum();
      assertThat(tick < 10 || bytes <= most * 1000).as("%s bytes", bytes).isTrue();
      net.deliver(link.carry(packets));
    }

    assertThat(bytes).isLessThanOrEqualTo(8);
    for (Entity entity : all) {
      assertThat((double) net.seen(entity, Spot.class).x())
          .isCloseTo(server.get(entity, Spot.class).x(), within(step * 0.51));
    }
  }

  @Test
  void quantisingKeepsWhatNoStepCanHoldAndIgnoresJitter() throws PacketException {
    net.replicator.quantise(Spot.class, 0.25, "x");
    Entity near = server.spawn(new Spot(1.3f, 1.3f));
    List<Entity> far =
        Stream.of(Float.NaN, Float.NEGATIVE_INFINITY, 1e30f)
            .map(x -> server.spawn(new Spot(x, 0)))
            .toList();
    net.tick();
    server.set(near, new Spot(1.31f, 1.3f));

    assertThat(net.tick()).isLessThanOrEqualTo(8);
    assertThat(net.seen(near, Spot.class)).isEqualTo(new Spot(1.25f, 1.3f));
    far.forEach(
        entity ->
            assertThat(net.seen(entity, Spot.class)).isEqualTo(server.get(entity, Spot.class)));
  }

  @Test
  void aSilentViewerIsSentABoundedAmountAndRecovers() throws PacketException {
    List<Entity> all = IntStream.range(0, 500).mapToObj(i -> server.spawn(new Spot(0, 0))).toList();
    net.tick();
    int large = 0;
    for (int tick = 1; tick <= 1500; tick++) {
      for (Entity entity : all) {
        server.set(entity, new Spot(tick, 0));
      }
      IntStream.range(0, 300).forEach(i -> server.send(new Shout(null, null, Integer.MAX_VALUE)));
      large += (int) net.send().stream().filter(packet -> packet.length > 8).count();
    }
    assertThat(large).isEqualTo(1024);
    assertThat(net.viewer().silentTicks()).isEqualTo(1500);
    assertThat(net.viewer().droppedEvents()).isPositive();

    net.tick();
    net.tick();
    assertThat(all).allMatch(entity -> net.seen(entity, Spot.class).x() == 1500);
  }
}
