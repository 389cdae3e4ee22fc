package dev.lanes.benchmarks;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Neighbours;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Meta;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Replicator;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A server's tick for 32 viewers who each see a tenth of the entities, of which a tenth move. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class ReplicationBenchmark extends Settings {
  /** A position that patches hold. */
  @Component
  record Spot(
      @Meta(key = "networked", value = "true") float x,
      @Meta(key = "networked", value = "true") float y) {}

  /** With one component that is not sent. */
  @Schema(components = {Spot.class, Position.class})
  interface Plain {}

  /** A world, and the clients of one replicator. */
  private static final class Server {
    final World world = ReplicationBenchmark_PlainSchema.newWorld();
    final Query all = world.query(Spot.class);
    final ReplicationBenchmark_SpotAccess spots = ReplicationBenchmark_SpotAccess.of(world);
    final Replicator replicator = Replicator.of(world, Spot.class);
    final List<FarClient> clients = new ArrayList<>();
    private final Random random = new Random(1);
    private final long[] shuffled;

    Server(int entities) {
      for (int n = 0; n < entities; n++) {
        world.spawn(new Spot(coordinate(), coordinate()), new Position(0, 0));
      }
      world.update();
      shuffled = all.entityBits();
    }

    /** Moves another random tenth. */
    void move() {
      for (int n = 0; n < shuffled.length / 10; n++) {
        int chosen = random.nextInt(n, shuffled.length);
        long entity = shuffled[chosen];
        shuffled[chosen] = shuffled[n];
        shuffled[n] = entity;
        spots.setX(entity, spots.x(entity) + random.nextFloat(-1, 1));
        spots.setY(entity, spots.y(entity) + random.nextFloat(-1, 1));
      }
    }

    /** Returns the bytes that were sent. */
    int serve() throws PacketException {
      replicator.tick();
      int bytes = 0;
      for (FarClient client : clients) {
        bytes += client.answer();
      }
      return bytes;
    }

    private float coordinate() {
      return random.nextFloat(-WIDTH / 2, WIDTH / 2);
    }
  }

  private static final int VIEWERS = 32;
  private static final float WIDTH = 2000;

  /** Half the side of a square that is a tenth of the map. */
  private static final float REACH = WIDTH * (float) Math.sqrt(0.1) / 2;

  @Param("10000")
  int entities;

  private final List<LongPredicate> filters = new ArrayList<>();
  private Server asking;
  private Server listing;
  private SpatialIndex index;

  /** Returns the bytes of a tick to one viewer who sees all, with a step of 0 for exact floats. */
  public static double bytesOfTick(int entities, double step, boolean isMoving)
      throws PacketException {
    Server server = new Server(entities);
    if (step > 0) {
      server.replicator.quantise(Spot.class, step);
    }
    server.clients.add(new FarClient(server.replicator.connect(entity -> true)));
    server.serve();
    int ticks = 100;
    long bytes = 0;
    for (int tick = 0; tick < ticks; tick++) {
      if (isMoving) {
        server.move();
      }
      bytes += server.serve();
    }
    return (double) bytes / ticks;
  }

  /** Connects the viewers, each of whom sees a square, to two servers. */
  @Setup
  public void populate() {
    asking = new Server(entities);
    listing = new Server(entities);
    index =
        SpatialIndex.of(
            REACH / 4,
            ReplicationBenchmark_SpotPool.x(listing.all),
            ReplicationBenchmark_SpotPool.y(listing.all));
    Random random = new Random(2);
    ReplicationBenchmark_SpotAccess at = asking.spots;
    for (int n = 0; n < VIEWERS; n++) {
      float x = random.nextFloat(REACH - WIDTH / 2, WIDTH / 2 - REACH);
      float y = random.nextFloat(REACH - WIDTH / 2, WIDTH / 2 - REACH);
      filters.add(
          entity -> Math.max(Math.abs(at.x(entity) - x), Math.abs(at.y(entity) - y)) <= REACH);
      asking.clients.add(new FarClient(asking.replicator.connect(filters.get(n))));
      listing.clients.add(
          new FarClient(listing.replicator.connectListing(sees -> list(x, y, sees))));
    }
  }

  /** Asks each viewer's filter of every entity. */
  @Benchmark
  public int filtered() throws PacketException {
    asking.move();
    return asking.serve();
  }

  /** Lists what each sees from a spatial index, which is rebuilt first. */
  @Benchmark
  public int listed() throws PacketException {
    listing.move();
    index.refresh();
    return listing.serve();
  }

  /** Saves a binary patch for each viewer, of the entities that its filter passes. */
  @Benchmark
  public long patches() throws SaveException {
    asking.move();
    long bytes = 0;
    for (LongPredicate filter : filters) {
      List<Entity> seen = new ArrayList<>();
      asking.all.forEachBits(
          entity -> {
            if (filter.test(entity)) {
              seen.add(Entity.of(entity));
            }
          });
      bytes +=
          Saves.toBytes(
                  asking.world,
                  SaveOption.binary(),
                  SaveOption.fieldsWith("networked"),
                  SaveOption.only(seen))
              .length;
    }
    return bytes;
  }

  private void list(float x, float y, LongConsumer sees) {
    for (Neighbours near = index.inBox(x - REACH, y - REACH, x + REACH, y + REACH); near.next(); ) {
      sees.accept(near.entityBits());
    }
  }
}
