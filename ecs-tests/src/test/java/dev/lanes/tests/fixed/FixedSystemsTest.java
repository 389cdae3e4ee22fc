package dev.lanes.tests.fixed;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Schedule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FixedSystemsTest {
  private static final String BOTH = "dev.lanes.tests.fixed.Arena#bothKinds";

  @ParameterizedTest
  @MethodSource(BOTH)
  void eachFormOfSystemRuns(AnyWorld world) {
    Arena.populate(world);
    Entity first = Entity.of(0, 1);
    Entity asleep = Entity.of(2, 1);
    Entity bare = world.spawn(new Arena.Asleep());
    world.update();
    Arena_HullAccess.of(world).setTarget(asleep, first);
    Map<Entity, String> described = new HashMap<>();

    TacticsSystems.move(world, 2);
    TacticsSystems.swap(world);
    TacticsSystems.follow(world);
    TacticsSystems.describe(world, described);

    assertThat(world.get(first, Arena.Position.class)).isEqualTo(new Arena.Position(13, 2));
    assertThat(world.get(asleep, Arena.Position.class)).isEqualTo(new Arena.Position(9, 13));
    assertThat(described).isEqualTo(Map.of(first, "BLUE 0", asleep, " 2", bare, " "));
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void aLoopLocksTheWorldAndEndsItsRefs(AnyWorld world) {
    Arena.fleet(world, 1);
    Snapshot snapshot = world.snapshot();
    List<Arena_HullRef> kept = new ArrayList<>();
    TacticsSystems.visit(
        world,
        (same, hull) -> {
          kept.add(hull);
          assertRefused(same::update, "iterating");
          assertRefused(() -> same.restore(snapshot), "iterating");
          assertRefused(same::snapshot, "iterating");
          TacticsSystems.visit(same, (inner, again) -> again.setHp(5));
          assertThat(hull.hp()).isEqualTo(5);
        });

    assertRefused(() -> kept.get(0).setHp(1), "after its loop ended");
    world.update();
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void onlyChangedRowsAreVisited(AnyWorld world) {
    List<Entity> fleet = Arena.fleet(world, 150);
    Map<Entity, Integer> screen = new HashMap<>();
    TacticsSystems.show(world, screen);
    assertThat(screen).hasSize(150);

    screen.clear();
    List.of(0, 63, 64, 149).forEach(i -> world.set(fleet.get(i), Arena.hull(-i)));
    world.despawn(fleet.get(63));
    world.update();
    TacticsSystems.show(world, screen);
    assertThat(screen).isEqualTo(Map.of(fleet.get(0), 0, fleet.get(64), -64, fleet.get(149), -149));

    screen.clear();
    TacticsSystems.show(world, screen);
    assertThat(screen).isEmpty();
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void aRefFromAnAccessorLastsUntilRowsMayMove(AnyWorld world) {
    List<Entity> fleet = Arena.fleet(world, 3);
    Arena_HullAccess hulls = Arena_HullAccess.of(world);
    Snapshot snapshot = world.snapshot();
    Map<Entity, Integer> screen = new HashMap<>();
    TacticsSystems.show(world, new HashMap<>());

    Arena_HullRef hull = hulls.ref(fleet.get(1));
    hull.setHp(hull.hp() + 40);
    TacticsSystems.show(world, screen);
    assertThat(screen).isEqualTo(Map.of(fleet.get(1), 41));

    world.despawn(fleet.get(1));
    world.observers().onDespawn(entity -> screen.put(entity, hulls.ref(entity).hp() + 1));
    world.update();
    assertThat(screen).containsEntry(fleet.get(1), 42);
    assertRefused(() -> hull.setHp(1), "after an update()");
    assertRefused(() -> hulls.ref(fleet.get(1)), "stale");

    Arena_HullRef other = hulls.ref(fleet.get(2).bits());
    world.restore(snapshot);
    assertRefused(other::hp, "restore");
  }

  @Test
  void aParallelScheduleGivesTheSameBytesOnAnyThreads() {
    List<byte[]> results = new ArrayList<>();
    for (int threads : new int[] {1, 4}) {
      FixedWorld world = ArenaSchema.newFixedWorld();
      world.setThreads(threads);
      Arena.fleet(world, 150);
      Schedule schedule = new Schedule(world);
      schedule
          .fixed("tick", 1)
          .add(TacticsSystems.moveJob(), TacticsSystems.decayJob(), TacticsSystems.countHitsJob());
      schedule.advance(4);
      assertThat(world.query(Arena.Hull.class).size()).isEqualTo(110);
      results.add(world.toBytes());
    }
    assertThat(results.get(1)).isEqualTo(results.get(0));
  }

  @Test
  void commandsThatOverfillAWorldLoseOnlyTheirSpawns() {
    for (boolean isScheduled : new boolean[] {false, true}) {
      FixedWorld world = ArenaSchema.newFixedWorld();
      Arena.fleet(world, 198);
      Group group = new Schedule(world).fixed("tick", 1).add(TacticsSystems.decayJob());

      assertRefused(isScheduled ? group::tick : () -> TacticsSystems.decay(world), "full");
      world.update();
      assertThat(world.size()).isEqualTo(198 - 10 + 2);
    }
  }

  @Test
  void aJobForOneKindOfWorldRefusesTheOther() {
    FixedWorld fixed = Arena.populate(ArenaSchema.newFixedWorld());
    World growing = Arena.populate(ArenaSchema.newWorld());

    assertRefused(
        new Schedule(fixed).fixed("a", 1).add(TacticsSystems.growingOnlyJob())::tick,
        "Tactics.growingOnly runs only on a World");
    assertRefused(
        new Schedule(growing).fixed("a", 1).add(TacticsSystems.fixedOnlyJob())::tick,
        "only on a FixedWorld");
    new Schedule(fixed).fixed("a", 1).add(TacticsSystems.fixedOnlyJob()).tick();
    assertThat(fixed.size()).isZero();
  }

  @Test
  void aQueryGoesBySlotAndHasNoArchetypes() {
    FixedWorld world = Arena.populate(ArenaSchema.newFixedWorld());
    Query query = world.query(Arena.Hull.class);

    assertThat(query.entities()).map(Entity::index).containsExactly(0, 2, 4);
    assertThat(query.sortedBy(Arena_HullAccess.of(world)::hp).entities())
        .map(Entity::index)
        .containsExactly(4, 0, 2);
    assertThat(query.without(Arena.Hull.class).size()).isZero();
    assertRefused(query::archetypes, "no archetypes");
    assertRefused(() -> Arena_HullPool.hp(query), "no whole fields");
    assertThat(world.despawnAll(query.without(Arena.Asleep.class))).isEqualTo(2);
  }
}
