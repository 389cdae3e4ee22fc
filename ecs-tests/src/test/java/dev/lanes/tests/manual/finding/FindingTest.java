package dev.lanes.tests.manual.finding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Neighbours;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindingTest {
  private final World world = GameSchema.newWorld();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void byValue(boolean isEmpty) {
    world.spawnDefaults(NetId.class);
    Entity seven = isEmpty ? null : world.spawn(new NetId(7, Team.RED));
    world.update();
    List<Long> red = new ArrayList<>();

    NetIdAccess ids = NetIdAccess.of(world);
    Entity player = ids.findById(7); // or null
    ids.forEachByTeam(Team.RED, red::add);

    assertThat(player).isEqualTo(seven);
    assertThat(red).hasSize(isEmpty ? 0 : 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 10})
  void byPositionAndPaused(int count) {
    IntStream.range(0, count).forEach(x -> world.spawn(new Position(x, 0), new Enemy()));
    world.update();

    Query enemies = world.query(Position.class, Enemy.class);
    SpatialIndex index = SpatialIndex.of(4, PositionPool.x(enemies), PositionPool.y(enemies));

    for (Neighbours near = index.within(0, 0, 5); near.next(); ) {
      world.despawn(near.entityBits());
    }

    MenuAccess menu = MenuAccess.of(world);
    Schedule schedule = new Schedule(world);
    Group play = schedule.fixed("play", 60).when(() -> !menu.open());
    play.add(Job.of("index", (any, dt) -> index.refresh()));
    play.tick();
    menu.setOpen(true);
    play.tick();
    assertThat(play.ticks()).isEqualTo(1);
    assertThat(enemies.size()).isEqualTo(Math.max(0, count - 6));
  }

  @Test
  void prefabsInCode() {
    Prefab gun = Prefab.of(GameSchema.INSTANCE, new Position(0, 1), new Health(5));
    Prefab tank =
        Prefab.of(GameSchema.INSTANCE, new Position(0, 0), new Health(20))
            .withChild(new ChildOf(), gun);
    Prefab boss = tank.with(0, new Health(500));

    long spawned = boss.spawnBits(world, new Position(5, 0));

    world.update();
    assertThat(world.get(spawned, Health.class)).isEqualTo(new Health(500));
    assertThat(world.get(spawned, Position.class)).isEqualTo(new Position(5, 0));
    assertThat(world.links(ChildOf.class).target(world.query(ChildOf.class).single()))
        .isEqualTo(Entity.of(spawned));
  }

  @Test
  void collections() {
    Entity hero = world.spawnDefaults(Bag.class);
    world.update();

    BagAccess bags = BagAccess.of(world);
    bags.addStacks(hero, new Stack("rope", 1));
    bags.setStacksCount(hero, 0, bags.stacksCount(hero, 0) + 1);
    bags.putPrices(hero, "rope", 12);

    assertThat(world.get(hero, Bag.class))
        .isEqualTo(new Bag(List.of(new Stack("rope", 2)), Map.of("rope", 12)));
  }
}
