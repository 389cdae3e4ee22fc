package dev.lanes.benchmarks;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Meta;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Replica;
import dev.lanes.ecs.net.Replicator;
import dev.lanes.ecs.net.Viewer;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * A server's tick for 32 viewers who each see a tenth of the entities, of which a tenth move. The
 * clients' work is not timed; taking in their acknowledgements is.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class ReplicationBenchmark extends Settings {
  /** A position that patches hold. */
  @Component
  record Spot(
      @Meta(key = "networked", value = "true") float x,
      @Meta(key = "networked", value = "true") float y) {}

  /** The server's and the clients'. */
  @Schema(components = {Spot.class, Position.class})
  interface Field {}

  /** A server and its clients, which can take a turn. */
  static final class Party {
    private static final int VIEWERS = 32;
    private static final float WIDTH = 2000;
    private static final float SIGHT = WIDTH / 10;

    final World server = ReplicationBenchmark_FieldSchema.newWorld();
    final Replicator replicator = Replicator.of(server, Spot.class);
    final List<Viewer> viewers = new ArrayList<>();
    final List<LongPredicate> filters = new ArrayList<>();
    final List<Replica> replicas = new ArrayList<>();
    final List<World> clients = new ArrayList<>();
    final List<byte[]> acknowledgements = new ArrayList<>();
    private final ReplicationBenchmark_SpotAccess spots =
        ReplicationBenchmark_SpotAccess.of(server);
    private final Random random = new Random(1);
    private final long[] all;

    Party(int entities) {
      for (int n = 0; n < entities; n++) {
        server.spawn(new Spot(coordinate(), coordinate()), new Position(0, 0));
      }
      server.update();
      all = server.query(Spot.class).entityBits();
    }

    void connectStrips() {
      for (int n = 0; n < VIEWERS; n++) {
        float left = (WIDTH - SIGHT) * n / (VIEWERS - 1) - WIDTH / 2;
        connect(entity -> Math.abs(spots.x(entity) - left - SIGHT / 2) < SIGHT / 2);
      }
    }

    void connect(LongPredicate filter) {
      filters.add(filter);
      viewers.add(replicator.connect(filter));
      clients.add(ReplicationBenchmark_FieldSchema.newWorld());
      replicas.add(Replica.of(clients.get(clients.size() - 1)));
    }

    /** Moves another random tenth. */
    void move() {
      for (int n = 0; n < all.length / 10; n++) {
        int chosen = random.nextInt(n, all.length);
        long entity = all[chosen];
        all[chosen] = all[n];
        all[n] = entity;
        spots.setX(entity, spots.x(entity) + random.nextFloat(-1, 1));
        spots.setY(entity, spots.y(entity) + random.nextFloat(-1, 1));
      }
    }

    void serve() throws PacketException {
      for (int n = 0; n < acknowledgements.size(); n++) {
        viewers.get(n).receive(acknowledgements.get(n));
      }
      replicator.tick();
    }

    /** Returns the bytes that the clients got. */
    int deliver() throws PacketException {
      int bytes = 0;
      acknowledgements.clear();
      for (int n = 0; n < viewers.size(); n++) {
        for (byte[] packet : viewers.get(n).packets()) {
          replicas.get(n).receive(packet);
          bytes += packet.length;
        }
        clients.get(n).update();
        acknowledgements.add(replicas.get(n).acknowledgement());
      }
      return bytes;
    }

    private float coordinate() {
      return random.nextFloat(-WIDTH / 2, WIDTH / 2);
    }
  }

  @Param("10000")
  int entities;

  private Party party;

  /** Returns the bytes of a tick to one viewer who sees all, with a step of 0 for exact floats. */
  public static double bytesOfTick(int entities, double step, boolean isMoving)
      throws PacketException {
    Party party = new Party(entities);
    if (step > 0) {
      party.replicator.quantise(Spot.class, step);
    }
    party.connect(entity -> true);
    int ticks = 100;
    long bytes = 0;
    for (int tick = 0; tick <= ticks; tick++) {
      if (isMoving) {
        party.move();
      }
      party.serve();
      int sent = party.deliver();
      bytes += tick == 0 ? 0 : sent;
    }
    return (double) bytes / ticks;
  }

  /** Connects the viewers. */
  @Setup
  public void populate() {
    party = new Party(entities);
    party.connectStrips();
  }

  /** Has the clients answer, and the game move on. */
  @Setup(Level.Invocation)
  public void betweenTicks() throws PacketException {
    party.deliver();
    party.move();
  }

  /** Asks each viewer's filter of every entity, and makes the packets. */
  @Benchmark
  public void replicate() throws PacketException {
    party.serve();
  }

  /** Saves a binary patch for each viewer, of the entities that its filter passes. */
  @Benchmark
  public long patches() throws SaveException {
    long bytes = 0;
    for (LongPredicate filter : party.filters) {
      List<Entity> seen = new ArrayList<>();
      party
          .server
          .query(Spot.class)
          .forEachBits(
              entity -> {
                if (filter.test(entity)) {
                  seen.add(Entity.of(entity));
                }
              });
      bytes +=
          Saves.toBytes(
                  party.server,
                  SaveOption.binary(),
                  SaveOption.fieldsWith("networked"),
                  SaveOption.only(seen))
              .length;
    }
    return bytes;
  }
}
