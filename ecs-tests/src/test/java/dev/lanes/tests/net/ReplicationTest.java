package dev.lanes.tests.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Replica;
import dev.lanes.ecs.net.Replicator;
import dev.lanes.ecs.net.Track;
import dev.lanes.ecs.net.Viewer;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.tests.net.Realm.ChildOf;
import dev.lanes.tests.net.Realm.Diary;
import dev.lanes.tests.net.Realm.Flag;
import dev.lanes.tests.net.Realm.Follows;
import dev.lanes.tests.net.Realm.Grudges;
import dev.lanes.tests.net.Realm.Guard;
import dev.lanes.tests.net.Realm.Life;
import dev.lanes.tests.net.Realm.Likes;
import dev.lanes.tests.net.Realm.Mixed;
import dev.lanes.tests.net.Realm.Mood;
import dev.lanes.tests.net.Realm.Plan;
import dev.lanes.tests.net.Realm.Route;
import dev.lanes.tests.net.Realm.Shout;
import dev.lanes.tests.net.Realm.Size;
import dev.lanes.tests.net.Realm.Spot;
import dev.lanes.tests.net.Realm.Weather;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplicationTest {
  private final Wired net = new Wired();
  private final World server = net.server;
  private final World client = net.client;

  @Test
  void everyKindOfNumberArrivesWithItsBits() throws PacketException {
    Size size = new Size(-0f, new double[] {Double.NaN, Double.MIN_VALUE});
    Entity one =
        server.spawn(
            new Mixed(
                true,
                (byte) -128,
                65_535,
                0xFFFF_FFFFL,
                Integer.MIN_VALUE,
                Long.MIN_VALUE,
                Mood.ANGRY,
                size,
                9));
    Entity other =
        server.spawn(
            new Mixed(
                false, (byte) 127, 0, 1L << 31, Integer.MAX_VALUE, Long.MAX_VALUE, null, size, 9));
    net.tick();

    for (Entity entity : List.of(one, other)) {
      Mixed seen = net.seen(entity, Mixed.class);
      assertThat(seen)
          .usingRecursiveComparison()
          .withComparatorForType(Double::compare, Double.class)
          .withComparatorForType(Float::compare, Float.class)
          .ignoringFields("cache")
          .isEqualTo(server.get(entity, Mixed.class));
      assertThat(seen.cache()).isZero();
    }
  }

  @Test
  void theClientKeepsItsOwnFieldsAndComponents() throws PacketException {
    Entity entity = server.spawn(new Life(1, 99), new Plan(99));
    net.tick();
    Entity local = net.replica.local(entity);
    client.set(local, new Life(1, 3));
    client.add(local, new Plan(4));
    client.add(local, new Spot(5, 6));
    server.set(entity, new Life(2, 98));
    net.tick();

    assertThat(client.componentsOf(local).stream().map(type -> (Record) client.get(local, type)))
        .containsExactly(new Life(2, 3), new Plan(4), new Spot(5, 6));
  }

  @Test
  void observersSeeAnEntityComeWholeAndGo() throws PacketException {
    List<String> log = new ArrayList<>();
    client
        .observers()
        .onAdd(
            Follows.class,
            e ->
                log.add(
                    "follows " + client.get(client.get(e, Follows.class).leader(), Spot.class)));
    client.observers().onRemove(Flag.class, e -> log.add("lowered"));
    client.observers().onDespawn(e -> log.add("gone"));
    Entity dog = server.spawn(new Flag());
    server.add(dog, new Follows(server.spawn(new Spot(1, 2))));
    net.tick();
    server.remove(dog, Flag.class);
    net.tick();
    net.hidden.add(dog);
    net.tick();

    assertThat(log).containsExactly("follows Spot[x=1.0, y=2.0]", "lowered", "gone");
  }

  @Test
  void packetsDoNotDependOnWhatIsHidden() throws PacketException {
    assertThat(bodies(1)).isEqualTo(bodies(2));
  }

  /** Returns the packets, less their checksums, of a game whose hidden parts follow a seed. */
  private static List<String> bodies(int seed) throws PacketException {
    Wired net = new Wired();
    net.tick();
    Random random = new Random(seed);
    List<Entity> spies = List.of(net.server.spawn(), net.server.spawn(), net.server.spawn());
    net.hidden.addAll(spies);
    Entity spy = spies.get(seed);
    Entity hero = net.server.spawn(new Follows(spy), new Diary("", List.of(spy), Map.of()));
    net.server.relate(hero, new Likes(seed), spy);
    List<String> bodies = new ArrayList<>();
    for (int tick = 0; tick < 5; tick++) {
      net.server.put(spy, new Spot(random.nextFloat(), 0));
      net.server.put(hero, new Life(tick, random.nextLong()));
      net.server.put(hero, new Plan(random.nextLong()));
      net.server.send(new Shout(spy, hero, random.nextInt()));
      net.server.send(new Shout(hero, spy, tick));
      List<byte[]> packets = net.send();
      packets.forEach(packet -> bodies.add(HexFormat.of().formatHex(packet, 0, packet.length - 4)));
      net.deliver(packets);
    }
    assertThat(net.client.unread(Shout.class)).hasSize(5).allMatch(shout -> shout.at() == null);
    return bodies;
  }

  @Test
  void aReferenceFollowsItsTargetInAndOutOfSight() throws PacketException {
    Entity leader = server.spawn();
    Entity other = server.spawn();
    Entity dog = server.spawn(new Follows(leader), new Grudges(Map.of(leader, 1, other, 2)));
    server.relate(dog, new ChildOf(), leader);
    for (int round = 0; round < 2; round++) {
      net.hidden.addAll(List.of(leader, other));
      net.tick();
      assertThat(net.seen(dog, Follows.class).leader()).isNull();
      net.hidden.clear();
      net.tick();
      Entity local = net.replica.local(leader);
      assertThat(net.seen(dog, Follows.class).leader()).isNotNull().isEqualTo(local);
      assertThat(net.seen(dog, Grudges.class).scores())
          .isEqualTo(Map.of(local, 1, net.replica.local(other), 2));
      assertThat(client.targets(net.replica.local(dog), ChildOf.class)).containsExactly(local);
    }
  }

  @Test
  void anEventWaitsForItsEntityAndCanNameOneThatHasJustDied() throws PacketException {
    net.tick();
    IntStream.range(0, 300).forEach(i -> server.spawn(new Spot(i, 0)));
    Entity first = server.entities().get(0);
    server.send(new Shout(first, null, 1));
    List<byte[]> packets = net.send();
    net.deliver(packets.subList(1, packets.size()));
    assertThat(client.unread(Shout.class)).isEmpty();
    net.deliver(packets);
    Entity local = net.replica.local(first);
    server.despawn(first);
    server.update();
    server.spawn();
    server.send(new Shout(first, null, 2));
    net.tick();

    assertThat(client.unread(Shout.class))
        .containsExactly(new Shout(local, null, 1), new Shout(local, null, 2));
  }

  @Test
  void aReplayedTickSendsNoEventTwiceButARewindSendsNewOnes() throws PacketException {
    int[] number = {1};
    Group play =
        new Schedule(server)
            .fixed("play", 60)
            .add(Job.of("shout", (world, dt) -> world.send(new Shout(null, null, number[0]++))));
    net.tick();
    Snapshot start = server.snapshot();
    for (int ticks : new int[] {2, 3, 1}) {
      server.restore(start);
      IntStream.range(0, ticks).forEach(tick -> play.tick());
      net.tick();
    }

    assertThat(client.unread(Shout.class)).map(Shout::number).containsExactly(1, 2, 5, 6);
  }

  @Test
  void anEventsAudienceIsItsFirstLiveEntityEvenInAFieldThatIsNotSent() throws PacketException {
    net.replicator.fields(Shout.class, "number");
    Entity spy = server.spawn();
    Entity hero = server.spawn();
    Entity bullet = server.spawn();
    net.hidden.add(spy);
    net.viewer();
    server.send(new Shout(spy, hero, 1));
    server.send(new Shout(bullet, hero, 2));
    server.send(new Shout(bullet, spy, 3));
    server.send(new Shout(bullet, null, 4));
    server.despawn(bullet);
    net.tick();

    assertThat(client.unread(Shout.class)).containsExactly(new Shout(null, null, 2));
  }

  @Test
  void aHubIsWholeOnceAllItNamesHaveComeAndLosesThemWithoutACascade() throws PacketException {
    Entity hub = server.spawn();
    List<Entity> all =
        IntStream.range(0, 2000).mapToObj(i -> server.spawn(new Spot(i, 0))).toList();
    server.add(hub, new Diary("", all, Map.of()));
    server.relate(hub, new ChildOf(), all.get(0));
    List<byte[]> packets = new ArrayList<>(net.send());
    Collections.reverse(packets);
    net.deliver(packets);
    assertThat(net.seen(hub, Diary.class).friends()).doesNotContainNull().hasSize(2000);

    net.hidden.add(all.get(0));
    List<byte[]> onlyTheDespawn = net.send().subList(0, 1);
    net.deliver(onlyTheDespawn);
    net.deliver(List.of());
    net.tick();
    assertThat(net.seen(hub, Diary.class).friends()).map(Objects::isNull).containsOnlyOnce(true);
  }

  @Test
  void aCodecThatRefusesNullHoldsUpNothingElse() throws PacketException {
    net.replicator.fields(Guard.class, "ward");
    Entity ward = server.spawn();
    Entity guard = server.spawn(new Spot(1, 2), new Guard(Optional.of(ward)));
    net.hidden.add(ward);
    assertThatThrownBy(net::tick)
        .isInstanceOf(EcsException.class)
        .hasMessageContaining("must accept null");
    client.update();
    assertThat(net.seen(guard, Spot.class).y()).isEqualTo(2);

    net.hidden.clear();
    net.tick();
    assertThat(net.seen(guard, Guard.class).ward()).contains(net.replica.local(ward));
  }

  @Test
  void aTrackBridgesALostTickButNotARest() throws PacketException {
    Track x = net.replica.track(Spot.class, "x");
    Entity own = client.spawn(new Spot(-4, 0));
    Entity entity = server.spawn(new Spot(0, 0));
    float[] path = {0, 10, 20, 30, 30, 30, 30, 40};
    for (int tick = 1; tick <= path.length; tick++) {
      server.put(entity, new Spot(path[tick - 1], 0));
      List<byte[]> packets = net.send();
      net.deliver(tick == 3 ? List.of() : packets);
    }

    Entity local = net.replica.local(entity);
    assertThat(net.replica.tick()).isEqualTo(8);
    assertThat(DoubleStream.of(-5, 1.5, 3, 6, 7.25, 99).map(tick -> x.at(local, tick)))
        .containsExactly(0.0, 5.0, 20.0, 30.0, 32.5, 40.0);
    assertThat(x.at(own, 2)).isEqualTo(-4);
  }

  @Test
  void fixedWorldsServeAndMirrorAndAFullOneWaitsForRoom() throws PacketException {
    FixedWorld from = Realm_SmallSchema.newFixedWorld();
    FixedWorld to = Realm_SmallSchema.newFixedWorld();
    List<Entity> own = IntStream.range(0, 7).mapToObj(i -> to.spawn()).toList();
    Entity dog = from.spawn(new Route(List.of(3, 4)));
    Entity leader = from.spawn(new Spot(1, 2));
    from.add(dog, new Follows(leader));
    from.setSingleton(new Weather(3, leader));
    from.update();
    Replicator replicator =
        Replicator.of(from, Spot.class, Route.class, Follows.class, Weather.class);
    Viewer viewer = replicator.connectListing(from.query()::forEachBits);
    Replica replica = Replica.of(to);
    for (int size : new int[] {1, 2}) {
      replicator.tick();
      replica.receive(viewer.packets().get(0));
      viewer.receive(replica.acknowledgement());
      assertThat(Stream.of(dog, leader).map(replica::local).filter(Objects::nonNull)).hasSize(size);
      to.despawn(own.get(size));
      to.update();
    }

    assertThat(to.get(replica.local(dog), Route.class).stops()).containsExactly(3, 4);
    assertThat(to.get(to.get(replica.local(dog), Follows.class).leader(), Spot.class).y())
        .isEqualTo(2);
    assertThat(to.singleton(Weather.class)).isEqualTo(new Weather(3, replica.local(leader)));
  }

  @Test
  void aResetReplicaFollowsANewViewerAndNotTheOld() throws PacketException {
    server.spawn(new Spot(1, 1));
    List<byte[]> old = net.send();
    net.deliver(old);
    net.viewer().close();
    net.replica.reset();
    Viewer next = net.replicator.connect(entity -> true);
    net.replicator.tick();

    assertThatThrownBy(() -> net.replica.receive(old.get(0)))
        .hasMessageContaining("another connection");
    net.replica.receive(next.packets().get(0));
    client.update();
    assertThat(client.query(Spot.class).size()).isEqualTo(1);
    assertThat(net.viewer().packets()).isEmpty();
  }

  @Test
  void aFilterThatThrowsLosesNoChange() throws PacketException {
    Entity entity = server.spawn(new Spot(1, 1));
    net.tick();
    Viewer broken = net.replicator.connect(any -> server.get(any, Plan.class).secret() > 0);
    server.set(entity, new Spot(2, 2));
    server.send(new Shout(entity, null, 1));
    assertThatThrownBy(net::tick).isInstanceOf(EcsException.class);
    broken.close();
    net.tick();

    assertThat(net.seen(entity, Spot.class).x()).isEqualTo(2);
    assertThat(client.unread(Shout.class)).hasSize(1);
  }

  @Test
  void replicatingChangesNoChecksumOrSave() throws IOException {
    World twin = Realm_OpenSchema.newWorld();
    net.tick();
    List.of(server, twin).forEach(world -> world.send(new Shout(world.spawn(), null, 1)));
    twin.update();
    net.tick();

    assertThat(server.checksum()).isEqualTo(twin.checksum());
    assertThat(Saves.toBytes(server)).isEqualTo(Saves.toBytes(twin));
  }

  @Test
  void misuseNamesTheRemedy() {
    Replicator replicator = net.replicator;
    assertThatThrownBy(() -> Replicator.of(server, Route.class)).hasMessageContaining("Route");
    assertThatThrownBy(() -> replicator.fields(Spot.class, "z"))
        .hasMessageContaining("only [x, y]");
    assertThatThrownBy(() -> replicator.quantise(Life.class, 1)).hasMessageContaining("no float");
    assertThatThrownBy(() -> replicator.quantise(Spot.class, Double.NaN))
        .hasMessageContaining("above 0");
    assertThatThrownBy(() -> replicator.packetSize(255)).hasMessageContaining("from 256");
    assertThatThrownBy(() -> net.replica.track(Mixed.class, "size"))
        .hasMessageContaining("a float");
    assertThatThrownBy(() -> net.replica.track(Mixed.class, "size.weights", 2))
        .hasMessageContaining("shape [2]");
    assertThatThrownBy(() -> net.viewer().budget(1199)).hasMessageContaining("packetSize");
    assertThatThrownBy(() -> replicator.fields(Plan.class)).hasMessageContaining("Do it first");
    server.spawn();
    assertThatThrownBy(replicator::tick).hasMessageContaining("update()");
    replicator.close();
    assertThatThrownBy(() -> replicator.connect(entity -> true)).hasMessageContaining("closed");
  }
}
