package dev.lanes.demo.ships;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BattleTest {
  private final Battle battle = Battle.create(0, 1);
  private final World world = battle.world();

  @TempDir Path folder;

  @Test
  void aSaveAmidShotsAndWrecksCarriesOnAlike() throws IOException {
    Battle original = run(Battle.create(200, 3), 100);
    assertThat(original.world().links(FiredBy.class).size()).isPositive();
    assertThat(original.world().query(Lifetime.class).without(Shot.class).size()).isPositive();

    Battle resumed = run(reloaded(original), 100);

    assertThat(bytes(resumed)).isEqualTo(bytes(run(Battle.create(200, 3), 200)));
  }

  @Test
  void oneThreadAndFourGiveTheSameBattle() throws IOException {
    // Enough ships that Lanes finds the work worth sharing.
    Battle alone = Battle.create(Battle.MAX_SHIPS, 5);
    Battle shared = Battle.create(Battle.MAX_SHIPS, 5);
    AtomicInteger handedOver = new AtomicInteger();
    alone.world().setThreads(1);
    shared
        .world()
        .setThreads(
            4,
            task -> {
              handedOver.incrementAndGet();
              ForkJoinPool.commonPool().execute(task);
            });

    assertThat(bytes(run(shared, 100))).isEqualTo(bytes(run(alone, 100)));
    assertThat(handedOver).hasPositiveValue();
  }

  @Test
  void aHitScoresForTheTeamAndForTheShipThatFired() {
    Entity red = launch(Team.RED, 700);
    Entity blue = launch(Team.BLUE, 850);
    world.sources(blue, MountedOn.class).forEach(world::despawn);
    world.update();

    run(battle, 30);

    assertThat(world.singleton(Score.class)).isEqualTo(new Score(2, 0));
    assertThat(world.get(red, Ship.class).hits()).isEqualTo(2);
    assertThat(world.get(blue, Hull.class)).isEqualTo(new Hull(10, 12));
  }

  @Test
  void aShotOutlivesItsShipAndStillScores() {
    Entity red = launch(Team.RED, 700);
    launch(Team.BLUE, 850);
    run(battle, 1);
    List<Entity> shots = world.sources(red, FiredBy.class);

    assertThat(battle.despawnAt(700, 450)).isTrue();

    assertThat(shots).hasSize(2).allMatch(world::isAlive);
    assertThat(world.targets(shots.get(0), FiredBy.class)).isEmpty();
    run(battle, 30);
    assertThat(world.singleton(Score.class)).isEqualTo(new Score(2, 0));
  }

  @Test
  void turretsRideOnTheirShip() {
    Entity ship = launch(Team.RED, 700);

    run(battle, 20);

    Position at = world.get(ship, Position.class);
    assertThat(at.x()).isGreaterThan(710);
    assertThat(world.sources(ship, MountedOn.class))
        .extracting(turret -> Math.round(world.get(turret, Position.class).x() - at.x()))
        .containsExactly(9, -13);
  }

  @Test
  void aSunkShipTakesItsTurretsLeavesSparksAndIsReplaced() {
    Entity ship = launch(Team.BLUE, 700);
    List<Entity> tree = world.links(MountedOn.class).tree(ship);
    run(battle, 2);
    world.set(ship, new Hull(0, 12));

    run(battle, 1);

    assertThat(tree).hasSize(3).noneMatch(world::isAlive);
    assertThat(world.query(Lifetime.class).size()).isEqualTo(Wrecks.SPARKS);
    assertThat(world.query(Ship.class).entities())
        .extracting(next -> world.get(next, Position.class))
        .containsExactly(new Position(1600, 450));
  }

  @Test
  void aClickLaunchesForThatHalfAndARightClickLeavesNothingInTheEnd() {
    battle.spawnAt(1200, 300, new Random(1));
    assertThat(world.query(Ship.class).entities())
        .extracting(ship -> world.get(ship, Ship.class).team())
        .containsExactly(Team.BLUE);

    assertThat(battle.despawnAt(100, 100)).isFalse();
    assertThat(battle.despawnAt(1210, 300)).isTrue();

    assertThat(run(battle, 60).world().size()).isZero();
  }

  @Test
  void aFullArenaTakesNoMoreShips() {
    assertThat(Battle.create(Battle.MAX_SHIPS, 1).spawnAt(5, 5, new Random(1))).isFalse();
  }

  @Test
  void aSavedShipWithNoHullIsRefused() {
    Entity ship = launch(Team.RED, 700);
    world.remove(ship, Hull.class);
    world.update();

    assertThatThrownBy(() -> reloaded(battle))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(ship + " has no Hull");
  }

  private Entity launch(Team team, float x) {
    Entity ship = Shipyard.launch(world, team, x, 450);
    world.update();
    Motion.carryTurrets(world);
    return ship;
  }

  private Battle reloaded(Battle saved) throws IOException {
    Path file = folder.resolve("ships.json");
    saved.save(file);
    return Battle.load(file);
  }

  private static Battle run(Battle battle, int ticks) {
    for (int i = 0; i < ticks; i++) {
      battle.tick();
    }
    return battle;
  }

  private static byte[] bytes(Battle battle) throws IOException {
    return Saves.toBytes(battle.world());
  }
}
