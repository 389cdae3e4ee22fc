package scenarios;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Neighbours;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.SnapshotRing;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.World;
import dev.lanes.ecs.bulk.DoubleField;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Replica;
import dev.lanes.ecs.net.Replicator;
import dev.lanes.ecs.net.Viewer;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.schedule.Group;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/**
 * Prints a line for each scenario, which must be the same on a JVM and in a browser. Each argument
 * is a save in Base64 that the other has printed.
 */
public final class Scenarios {
  private Scenarios() {}

  /** Runs them all. */
  public static void main(String[] saves) throws IOException {
    World world = populated(PartsSchema.newWorld());
    FixedWorld fixed = populated(BoundedSchema.newFixedWorld());
    addFamilies(world);
    for (AnyWorld each : List.of(world, fixed)) {
      print("ticks", play(each, 40));
      rollBack(each);
      find(each);
    }
    sendDelta(fixed);
    computeOnFields(world);
    save(world, fixed);
    mirror(world);
    roundFloats();
    for (String save : saves) {
      print("loaded", play(Saves.load(PartsSchema.INSTANCE, Base64.getDecoder().decode(save)), 5));
    }
  }

  private static <W extends AnyWorld> W populated(W world) {
    UnitSpawner units = UnitSpawner.of(world);
    for (int n = 0; n < 300; n++) {
      long unit =
          units.spawnBits(
              new Position(n % 17 * 3.1, Math.floorDiv(n, 17) * -2.7),
              new Velocity(n % 5 - 2.2, n % 7 * 1.3),
              new Health(20 + n, null));
      world.add(unit, new Badge(1L << 60 | n, n % 2 == 0 ? Team.RED : Team.BLUE, List.of(n, -n)));
      if (n % 3 == 0) {
        world.add(unit, n % 9 == 0 ? new Asleep() : new Poison(1 + n % 4));
      }
    }
    world.update();
    return world;
  }

  private static void addFamilies(World world) {
    Diary diary = new Diary("Åsa 😀", Map.of("b", 2, "a", 1), new byte[] {-1, 7});
    Prefab child = Prefab.of(world.schema(), diary);
    Prefab family =
        Prefab.of(world.schema(), new Health(30, null), new Poison(1))
            .withChild(new ChildOf(1), child);
    world.observers().onDespawn(gone -> world.send(new Hit(gone, 0)));
    family.spawn(world);
    family.spawn(world, new Health(900, Entity.of(4, 1)));
    world.spawnCopy(Entity.of(1, 1));
    world.update();
  }

  private static long play(AnyWorld world, int ticks) {
    Group rules = Rules.of(world);
    for (int tick = 0; tick < ticks; tick++) {
      rules.tick();
    }
    return world.checksum();
  }

  private static void rollBack(AnyWorld world) {
    SnapshotRing ring = new SnapshotRing(world, 4);
    ring.capture(0);
    AnyWorld before = world.snapshot().toWorld();
    long first = play(world, 9);
    System.out.println("diff " + world.diff(before).orElseThrow().entity());
    ring.restore(0);
    print("replayed", play(world, 9) - first);
  }

  private static void find(AnyWorld world) {
    PositionAccess at = PositionAccess.of(world);
    SpatialIndex index = SpatialIndex.of(4, world.query(Position.class), at::x, at::y);
    long order = 0;
    for (Neighbours near = index.within(20, -10, 9); near.next(); ) {
      order = order * 31 + near.entityBits();
    }
    print("near", order);
    System.out.println("found " + BadgeAccess.of(world).findBySerial(1L << 60 | 250));
    try {
      world.add(Entity.of(250, 1), new Health(1, null));
    } catch (EcsException refused) {
      System.out.println(refused.getMessage());
    }
  }

  private static void sendDelta(FixedWorld fixed) {
    FixedWorld peer = BoundedSchema.newFixedWorld();
    byte[] base = fixed.toBytes();
    peer.copyFrom(base);
    play(fixed, 3);
    peer.applyDelta(fixed.deltaSince(base));
    print("delta", Arrays.hashCode(peer.toBytes()));
  }

  private static void computeOnFields(World world) {
    Query moving = world.query(Position.class, Velocity.class);
    DoubleField x = PositionPool.x(moving);
    x.addScaled(VelocityPool.x(moving), 0.3).abs().sqrt().multiplyWhere(x.greaterThan(4), -1);
    x.fillWhere(x.outside(-6, 6), 1);
    HealthPool.points(world.query(Health.class)).add(1);
    print("fields", world.checksum());
  }

  private static void save(World world, FixedWorld fixed) throws IOException {
    byte[] plain = Saves.toBytes(world);
    byte[] packed = Saves.toBytes(world, SaveOption.compressed());
    System.out.println("save " + Base64.getEncoder().encodeToString(plain));
    // Two zlibs need not give the same bytes, so this line is only for the other side to load.
    System.out.println("packed " + Base64.getEncoder().encodeToString(packed));
    print("fixed save", Saves.loadFixed(BoundedSchema.INSTANCE, Saves.toBytes(fixed)).checksum());
    byte[] one = Saves.toBytes(world, SaveOption.only(Entity.of(250, 1)));
    Saves.loadPrefab(PartsSchema.INSTANCE, one).spawn(world);
    print("prefab", play(world, 1));
    print("stream", Saves.load(PartsSchema.INSTANCE, new ByteArrayInputStream(plain)).checksum());
    plain[plain.length / 2]++;
    try {
      Saves.restore(world, plain);
    } catch (SaveException damaged) {
      System.out.println(damaged.getMessage());
    }
  }

  private static void mirror(World server) throws PacketException {
    Replicator replicator =
        Replicator.of(server, Position.class, Health.class, Badge.class, Diary.class, ChildOf.class)
            .quantise(Position.class, 0.01);
    Viewer viewer = replicator.connect(entity -> entity % 3 != 0);
    World client = PartsSchema.newWorld();
    Replica replica = Replica.of(client);
    for (int tick = 0; tick < 3; tick++) {
      play(server, 1);
      replicator.tick();
      for (byte[] packet : viewer.packets()) {
        replica.receive(packet);
      }
      client.update();
      viewer.receive(replica.acknowledgement());
    }
    print("mirrored " + client.size(), client.checksum());
  }

  /** JavaScript rounds to a float only when it stores one, so the second line differs there. */
  private static void roundFloats() {
    World world = PartsSchema.newWorld();
    for (int n = 1; n <= 100; n++) {
      world.spawn(new Ember(n));
    }
    world.update();
    for (int tick = 0; tick < 20; tick++) {
      RulesSystems.cool(world);
    }
    print("floats in one step", world.checksum());
    RulesSystems.flicker(world);
    print("floats in two steps", world.checksum());
  }

  private static void print(String name, long value) {
    System.out.println(name + " " + value);
  }
}
