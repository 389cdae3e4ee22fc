package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Arg;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.tests.game.Village.Clock;
import dev.lanes.tests.game.Village.Hp;
import dev.lanes.tests.game.Village.OnBoth;
import dev.lanes.tests.game.Village.Spot;
import dev.lanes.tests.game.Village.Tired;
import dev.lanes.tests.game.Village.Venom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

class PutTest {
  private static final BinaryOperator<Hp> SUM = (had, more) -> new Hp(had.points() + more.points());
  private static final BinaryOperator<Venom> STACK =
      (had, more) -> new Venom(had.doses() + more.doses());

  @ForEach(parallel = true)
  static void bite(Village_HpView hp, Commands commands, @Arg Entity victim) {
    commands.merge(victim, new Venom(hp.points()), STACK);
    commands.put(victim, new Spot(hp.points(), 0, 0));
  }

  @ForEach(changed = Hp.class)
  static void count(Village_HpView hp, Village_ClockRef clock) {
    clock.setHour(clock.hour() + 1);
  }

  @OnBoth
  void theyAgreeWithAMapWhereverTheValueWaits(AnyWorld world) {
    Random random = new Random(15);
    Map<Entity, Map<Class<?>, Record>> model = new HashMap<>();
    List<Entity> alive = new ArrayList<>();
    for (int step = 0; step < 20_000; step++) {
      if (alive.size() < 8) {
        spawn(world, random, model, alive);
      }
      Entity entity = alive.get(random.nextInt(alive.size()));
      Map<Class<?>, Record> has = model.get(entity);
      int amount = random.nextInt(9);
      switch (random.nextInt(8)) {
        case 0 -> {
          Record value = List.of(new Hp(amount), new Venom(amount), new Tired()).get(amount % 3);
          world.put(entity, value);
          has.put(value.getClass(), value);
        }
        case 1, 2 -> {
          world.merge(entity, new Hp(amount), SUM);
          has.merge(Hp.class, new Hp(amount), (a, b) -> SUM.apply((Hp) a, (Hp) b));
        }
        case 3, 4 -> {
          world.merge(entity, new Venom(amount), STACK);
          has.merge(Venom.class, new Venom(amount), (a, b) -> STACK.apply((Venom) a, (Venom) b));
        }
        case 5 -> {
          Class<? extends Record> type = amount % 2 == 0 ? Hp.class : Venom.class;
          assertThat(world.tryRemove(entity, type)).isEqualTo(has.remove(type) != null);
        }
        case 6 -> {
          world.despawn(entity);
          alive.remove(entity);
        }
        default -> {
          world.update();
          for (Entity each : alive) {
            assertThat(world.componentsOf(each).stream().<Record>map(type -> world.get(each, type)))
                .containsExactlyInAnyOrderElementsOf(model.get(each).values());
          }
        }
      }
    }
  }

  private static void spawn(
      AnyWorld world, Random random, Map<Entity, Map<Class<?>, Record>> model, List<Entity> alive) {
    Hp hp = new Hp(0);
    Spot spot = new Spot(0, 0, 0);
    Village_VillagerSpawner spawner = Village_VillagerSpawner.of(world);
    long[] handles = new long[1 + random.nextInt(3)];
    switch (random.nextInt(3)) {
      case 0 -> Arrays.setAll(handles, i -> world.spawn(hp, spot, new Tired()).bits());
      case 1 -> Arrays.setAll(handles, i -> spawner.spawnBits(hp, spot));
      default -> spawner.spawnBatch(handles.length, handles, (hps, spots, count) -> {});
    }
    for (long handle : handles) {
      alive.add(Entity.of(handle));
      model.put(
          Entity.of(handle),
          new HashMap<>(Map.of(Hp.class, hp, Spot.class, spot, Tired.class, new Tired())));
    }
  }

  @OnBoth
  void commandsFromManyThreadsLoseNoHit(AnyWorld world) {
    world.setThreads(4);
    Entity victim = world.spawn();
    IntStream.rangeClosed(1, 1000).forEach(points -> world.spawn(new Hp(points)));
    world.update();
    Group play = new Schedule(world).fixed("play", 60).add(PutTestSystems.biteJob(victim));
    play.tick();
    play.tick();
    assertThat(world.get(victim, Venom.class)).isEqualTo(new Venom(1_001_000));
    assertThat(world.get(victim, Spot.class).x()).isEqualTo(1000);

    world.despawn(victim);
    play.tick();
    assertThat(world.size()).isEqualTo(1000);
  }

  @OnBoth
  void aPutCountsAsAChange(AnyWorld world) {
    Entity hero = world.spawn(new Hp(1));
    world.spawn(new Hp(1));
    world.update();
    PutTestSystems.count(world);
    world.put(hero, new Hp(2));
    PutTestSystems.count(world);
    assertThat(world.singleton(Clock.class).hour()).isEqualTo(3);
  }

  @OnBoth
  void aRefusalChangesNothing(AnyWorld world) {
    Entity hero = world.spawn(new Hp(1));
    assertThatThrownBy(() -> world.merge(hero, new Hp(2), (had, more) -> null))
        .hasMessageContaining("returned null. Return a Hp");
    assertThatThrownBy(() -> world.put(Entity.of(9, 1), new Hp(2)))
        .hasMessageContaining("Check isAlive");
    assertThatThrownBy(() -> world.put(hero, new Clock(2))).hasMessageContaining("setSingleton");
    world.update();
    assertThat(world.get(hero, Hp.class)).isEqualTo(new Hp(1));
  }
}
