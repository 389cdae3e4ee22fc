package dev.lanes.tests.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Replica;
import dev.lanes.ecs.net.Replicator;
import dev.lanes.ecs.net.Viewer;
import dev.lanes.tests.net.Realm.Burning;
import dev.lanes.tests.net.Realm.ChildOf;
import dev.lanes.tests.net.Realm.Diary;
import dev.lanes.tests.net.Realm.Flag;
import dev.lanes.tests.net.Realm.Follows;
import dev.lanes.tests.net.Realm.Life;
import dev.lanes.tests.net.Realm.Likes;
import dev.lanes.tests.net.Realm.Plan;
import dev.lanes.tests.net.Realm.Shout;
import dev.lanes.tests.net.Realm.Spot;
import dev.lanes.tests.net.Realm.Weather;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random games over a bad network, against what plain reads of the server say a client should have.
 */
class ModelTest {
  private static final int PLAYED = 120;

  private final World server = Realm_OpenSchema.newWorld();
  private final Replicator replicator =
      Replicator.of(server, Wired.ALL).fields(Life.class, "points");
  private final List<Client> clients = new ArrayList<>();
  private Random random;
  private int clock;
  private int shouts;

  private final class Client {
    final World world = Realm_OpenSchema.newWorld();
    final Entity own = world.spawn(new Spot(-1, -1), new Plan(5));
    final Replica replica = Replica.of(world);
    final Lossy down = new Lossy(random.nextLong());
    final Lossy up = new Lossy(random.nextLong());
    final Map<Entity, Integer> newest = new HashMap<>();
    final List<Integer> owed = new ArrayList<>();
    final int budget = random.nextBoolean() ? 700 : Integer.MAX_VALUE;
    final Viewer viewer = replicator.connect(entity -> sees(Entity.of(entity))).budget(budget);
    Set<Entity> before = Set.of();
    float middle = 50;

    boolean sees(Entity entity) {
      return server.has(entity, Spot.class)
          && Math.abs(server.get(entity, Spot.class).x() - middle) < 35;
    }

    boolean saw(Entity entity) {
      return entity != null && (sees(entity) || before.contains(entity));
    }

    void exchange(List<Shout> sent) throws PacketException {
      sent.stream()
          .filter(shout -> saw(shout.by()) || (!server.isAlive(shout.by()) && saw(shout.at())))
          .forEach(shout -> owed.add(shout.number()));
      before = server.entities().stream().filter(this::sees).collect(Collectors.toSet());
      List<byte[]> packets = viewer.packets();
      assertThat(packets).isNotEmpty().allMatch(packet -> packet.length <= 300);
      assertThat(packets.stream().mapToInt(packet -> packet.length).sum())
          .isLessThanOrEqualTo(budget);
      for (byte[] packet : down.carry(packets)) {
        replica.receive(packet);
        if (random.nextBoolean()) {
          update();
        }
      }
      update();
      for (byte[] acknowledgement : up.carry(List.of(replica.acknowledgement()))) {
        viewer.receive(acknowledgement);
      }
    }

    /** The server stamps each life with its clock, so an older value would be a lower one. */
    void update() {
      world.update();
      for (Entity local : world.query(Life.class)) {
        Life life = world.get(local, Life.class);
        Integer last = newest.put(replica.remote(local), life.points());
        assertThat(life.points()).isGreaterThanOrEqualTo(last == null ? 0 : last);
        assertThat(life.secret()).isEqualTo(7);
      }
    }

    void assertConverged() {
      Map<Entity, List<Object>> expected = new HashMap<>();
      before.forEach(
          entity -> expected.put(entity, describe(server, entity, e -> sees(e) ? e : null)));
      Map<Entity, List<Object>> actual = new HashMap<>();
      world.entities().stream()
          .filter(local -> !local.equals(own))
          .forEach(
              local -> actual.put(replica.remote(local), describe(world, local, this::remote)));
      assertThat(actual).isEqualTo(expected);
      Weather weather = server.singleton(Weather.class);
      assertThat(world.singleton(Weather.class))
          .isEqualTo(new Weather(weather.wind(), replica.local(weather.eye())));
      assertThat(world.unread(Shout.class)).map(Shout::number).isEqualTo(owed);
      assertThat(world.query(Plan.class).entities()).containsExactly(own);
      assertThat(world.get(own, Spot.class)).isEqualTo(new Spot(-1, -1));
    }

    Entity remote(Entity local) {
      assertThat(local == null || world.isAlive(local)).isTrue();
      return replica.remote(local);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void clientsConvergeAndNeverGoBack(int seed) throws PacketException {
    random = new Random(seed);
    replicator.packetSize(300);
    Snapshot saved = server.snapshot();
    for (clock = 1; clock <= PLAYED + 250; clock++) {
      if (clock == 1 || clock == 40) {
        clients.add(new Client());
      }
      if (clock == 30) {
        saved = server.snapshot();
      }
      if (clock == 70) {
        server.restore(saved);
        server.query(Life.class).forEach(entity -> server.set(entity, new Life(clock, 1)));
      }
      List<Shout> sent = clock <= PLAYED ? play() : List.of();
      replicator.tick();
      for (Client client : clients) {
        for (Lossy link : List.of(client.down, client.up)) {
          link.loss = seed % 4 * 0.12;
          link.mostDelay = seed % 3 * 4;
        }
        client.exchange(sent);
      }
    }
    assertThat(server.size()).isGreaterThan(20);
    clients.forEach(Client::assertConverged);
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("lanes.seeds", 12));
  }

  private List<Shout> play() {
    List<Shout> sent = new ArrayList<>();
    for (int i = 0; i < 14; i++) {
      Entity entity = any();
      if (entity == null || random.nextInt(12) == 0) {
        server.spawn(new Spot(random.nextInt(100), clock), new Life(clock, 1), new Plan(9));
      } else {
        change(entity, sent);
      }
      server.update();
    }
    clients.forEach(client -> client.middle += random.nextInt(3) - 1);
    return sent;
  }

  private void change(Entity entity, List<Shout> sent) {
    switch (random.nextInt(20)) {
      case 0 -> server.tryDespawn(random.nextInt(3) == 0 ? entity : null);
      case 1, 2, 3 -> server.put(entity, new Spot(random.nextInt(100), random.nextFloat()));
      case 4, 5, 6 -> server.put(entity, new Life(clock, random.nextLong()));
      case 7 -> server.put(entity, new Follows(any()));
      case 8 -> server.put(entity, new Burning((short) random.nextInt()));
      case 9 -> server.put(entity, new Flag());
      case 10 ->
          server.tryRemove(
              entity,
              List.of(Life.class, Follows.class, Burning.class, Flag.class, Diary.class)
                  .get(random.nextInt(5)));
      case 11 -> server.put(entity, diary());
      case 12 -> server.setSingleton(new Weather(clock, any()));
      case 13, 14 -> server.tryRelate(entity, new ChildOf(), any());
      case 15 -> server.targets(entity, ChildOf.class).forEach(parent -> swap(entity, parent));
      case 16, 17 -> {
        Entity liked =
            server.targets(entity, Likes.class).stream()
                .filter(e -> random.nextBoolean())
                .findFirst()
                .orElse(any());
        server.tryUnrelate(entity, Likes.class, liked);
        server.tryRelate(entity, new Likes(clock), random.nextInt(4) == 0 ? null : liked);
      }
      default -> {
        sent.add(new Shout(entity, any(), shouts++));
        server.send(sent.get(sent.size() - 1));
      }
    }
  }

  /** Out of order, the two changes would make a cycle. */
  private void swap(Entity child, Entity parent) {
    server.unrelate(child, ChildOf.class, parent);
    server.tryRelate(parent, new ChildOf(), child);
  }

  private Diary diary() {
    return new Diary(
        "é\ud800x".repeat(random.nextInt(random.nextInt(4) == 0 ? 300 : 3)),
        Stream.generate(this::any).limit(random.nextInt(4)).toList(),
        random.nextBoolean() ? Map.of() : Map.of("day" + clock, clock));
  }

  private Entity any() {
    List<Entity> all = server.entities();
    return all.isEmpty() ? null : all.get(random.nextInt(all.size()));
  }

  private static List<Object> describe(World world, Entity entity, UnaryOperator<Entity> names) {
    List<Object> all = new ArrayList<>();
    for (Class<? extends Record> type : world.componentsOf(entity)) {
      Record value = world.get(entity, type);
      if (value instanceof Life life) {
        all.add(life.points());
      } else if (value instanceof Follows follows) {
        all.add(new Follows(names.apply(follows.leader())));
      } else if (value instanceof Diary diary) {
        all.add(
            new Diary(diary.text(), diary.friends().stream().map(names).toList(), diary.tally()));
      } else if (!(value instanceof Plan)) {
        all.add(value);
      }
    }
    all.add(
        world.targets(entity, ChildOf.class).stream().map(names).filter(Objects::nonNull).toList());
    all.add(
        world.targets(entity, Likes.class).stream()
            .filter(liked -> names.apply(liked) != null)
            .collect(
                Collectors.toMap(names, liked -> world.links(Likes.class).get(entity, liked))));
    return all;
  }
}
