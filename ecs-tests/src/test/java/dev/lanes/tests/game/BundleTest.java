package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.game.Space.Asleep;
import dev.lanes.tests.game.Space.Cargo;
import dev.lanes.tests.game.Space.ChildOf;
import dev.lanes.tests.game.Space.Hull;
import dev.lanes.tests.game.Space.Position;
import dev.lanes.tests.game.Space.Ship;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BundleTest {
  private static final Cargo CARGO = new Cargo(new int[] {3, 4}, "ore");

  private final World world = Space.world();
  private final World plain = Space.world();
  private final Space_ShipSpawner ships = Space_ShipSpawner.of(world);

  @Test
  void spawnersGiveWhatSpawnDoesInCallOrder() throws SaveException {
    long[] handles = new long[3];
    world.spawn(new Hull(1));
    ships.spawn(new Position(1, 2), new Hull(2), CARGO);
    ships.spawnBatch(
        2,
        handles,
        (position, hull, cargo, count) -> {
          for (int row = 0; row < count; row++) {
            position.x()[row] = 5 + row;
            hull.hp()[row] = 3;
          }
        });
    ships.spawnBatch(1, (position, hull, cargo, count) -> {});
    ships.spawn(new Ship(new Position(7, 8), new Asleep(), new Hull(4), CARGO));
    world.update();

    Cargo empty = new Cargo(new int[] {1, 2}, null);
    plain.spawn(new Hull(1));
    plain.spawn(new Position(1, 2), new Hull(2), CARGO, new Asleep());
    Entity first = plain.spawn(new Position(5, 9), new Hull(3), empty, new Asleep());
    Entity second = plain.spawn(new Position(6, 9), new Hull(3), empty, new Asleep());
    plain.spawnDefaults(Position.class, Hull.class, Cargo.class, Asleep.class);
    plain.spawn(new Position(7, 8), new Hull(4), CARGO, new Asleep());
    plain.update();
    assertThat(Saves.toBytes(world)).isEqualTo(Saves.toBytes(plain));
    assertThat(handles).containsExactly(first.bits(), second.bits(), 0);
    assertThat(Space_ShipSpawner.of(world)).isSameAs(ships);
  }

  @Test
  void aDraftStartsAtTheDefaultsAndQueuesNothingUntilItIsSpawned() throws SaveException {
    ships.draft().position().setY(1);
    Space_ShipSpawner.SpawnDraft ship = ships.draft();
    ship.position().setX(5);
    assertRefused(() -> ship.hull().setHp(1 << 20), "Hull.hp");
    ships.spawn(new Position(1, 2), new Hull(2), CARGO);
    long first = ship.spawnBits();
    ship.cargo().set(CARGO);
    ship.spawnBits();
    world.update();

    plain.spawn(new Position(1, 2), new Hull(2), CARGO, new Asleep());
    Entity expected =
        plain.spawn(
            new Position(5, 9), new Hull(0), new Cargo(new int[] {1, 2}, null), new Asleep());
    plain.spawn(new Position(5, 9), new Hull(0), CARGO, new Asleep());
    plain.update();
    assertThat(first).isEqualTo(expected.bits());
    assertThat(Saves.toBytes(world)).isEqualTo(Saves.toBytes(plain));
  }

  @Test
  void refusedSpawnsQueueNothing() throws SaveException {
    assertRefused(() -> ships.spawn(new Position(0, 0), new Hull(1 << 20), CARGO), "Hull.hp");
    assertRefused(() -> ships.spawn(new Position(0, 0), null, CARGO), "null");
    assertRefused(
        () -> ships.spawnBatch(2, new long[1], (position, hull, cargo, count) -> {}),
        "room for as many");
    assertRefused(
        () -> ships.spawnBatch(2, (position, hull, cargo, count) -> world.spawn()),
        "while a batch is being filled");

    assertThat(Saves.toBytes(world)).isEqualTo(Saves.toBytes(plain));
    assertThat(world.spawn()).isEqualTo(Entity.of(0, 1));
  }

  @Test
  void steadySpawningAndDespawningMakesNoGarbage() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Position position = new Position(0, 0);
    Hull hull = new Hull(0);
    long[] handles = new long[2000];
    long garbage = 0;
    for (int frame = 0; frame < 3; frame++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      ships.spawnBatch(1000, handles, (positions, hulls, cargo, count) -> {});
      for (int i = 1000; i < 2000; i++) {
        handles[i] = ships.spawnBits(position, hull, CARGO);
      }
      world.update();
      for (long handle : handles) {
        world.despawn(handle);
      }
      world.update();
      garbage = threads.getCurrentThreadAllocatedBytes() - before;
    }
    assertThat(garbage).isLessThan(1000);
  }

  @Test
  void batchCallsSkipWhatWouldConflict() {
    List<Entity> fleet = Space.fleet(world, 4);
    Query all = world.query(Hull.class);
    world.add(fleet.get(0), new Asleep());
    world.despawn(fleet.get(1));

    assertThat(world.addAll(all, new Asleep())).isEqualTo(2);
    assertThat(world.removeAll(all, Position.class)).isEqualTo(3);
    world.update();
    assertThat(world.query(Asleep.class).without(Position.class).size()).isEqualTo(3);
    assertThat(world.despawnAll(all)).isEqualTo(3);
    assertRefused(() -> world.despawnAll(plain.query()), "of another world");
    assertThat(world.size()).isZero();
  }

  @Test
  void noHandleSurvivesClearing() {
    List<Entity> old = new ArrayList<>(Space.fleet(world, 4));
    old.add(world.spawn());
    world.relate(old.get(0), new ChildOf(), old.get(4));

    world.clear();
    world.update();
    List<Entity> fresh = Space.fleet(world, 6);

    assertThat(old).noneMatch(world::isAlive);
    assertThat(world.entities()).containsExactlyInAnyOrderElementsOf(fresh);
    assertThat(world.links(ChildOf.class).size()).isZero();
  }
}
