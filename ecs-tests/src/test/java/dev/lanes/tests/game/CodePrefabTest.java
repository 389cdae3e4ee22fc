package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.tests.game.Village.Badge;
import dev.lanes.tests.game.Village.Clock;
import dev.lanes.tests.game.Village.Hp;
import dev.lanes.tests.game.Village.OnBoth;
import dev.lanes.tests.game.Village.Sign;
import dev.lanes.tests.game.Village.Spot;
import dev.lanes.tests.game.Village.Tired;
import dev.lanes.tests.game.Village.Under;
import dev.lanes.tests.game.Village.Venom;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodePrefabTest {
  private static final WorldSchema RELATED = Village_RelatedSchema.INSTANCE;
  private static final Prefab RAT = Prefab.of(Village_BothSchema.INSTANCE, new Hp(3), new Venom(1));
  private static final Spot HOME = new Spot(1, 2, 3);

  @ForEach(
      parallel = true,
      without = {Venom.class, Tired.class})
  static void breed(Village_HpView hp, Commands commands) {
    commands.spawn(RAT, new Hp(hp.points()), HOME);
    Village_VillagerSpawner.spawnWith(commands, new Hp(-hp.points()), HOME);
  }

  @ForEach
  static void settle(Village_ClockView clock, Village_VillagerSpawner villagers, float dt) {
    villagers.spawn(new Hp(clock.hour()), new Spot(dt, 0, 0));
  }

  private static List<Record> values(AnyWorld world, Entity entity) {
    return world.componentsOf(entity).stream()
        .<Record>map(type -> world.get(entity, type))
        .toList();
  }

  @OnBoth
  void aVariantAndOverridesReplaceOrAdd(AnyWorld world) {
    long plain = RAT.spawnBits(world);
    long strong = RAT.with(0, new Hp(9), new Tired()).spawnBits(world, new Venom(5));
    Entity placed = RAT.spawn(world, HOME).get(0);
    world.update();
    assertThat(values(world, Entity.of(plain))).containsExactly(new Hp(3), new Venom(1));
    assertThat(values(world, Entity.of(strong)))
        .containsExactly(new Hp(9), new Tired(), new Venom(5));
    assertThat(values(world, placed)).containsExactly(new Hp(3), HOME, new Venom(1));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5000})
  void childrenHangFromTheRootWithTheirOwnReferences(int children) {
    World scene = Village_RelatedSchema.newWorld();
    Entity hand = scene.spawn(new Hp(1));
    Entity ring = scene.spawn(new Badge(1, null, hand));
    scene.update();
    Prefab arm =
        Prefab.of(RELATED, new Tired())
            .withChild(new Under(0), Prefab.of(scene, hand, ring).with(0, new Hp(2)));
    Prefab body = Prefab.of(RELATED, HOME);
    for (int i = 1; i <= children; i++) {
      body = body.withChild(new Under(i), arm);
    }
    Prefab scarred = body.with(2, new Hp(7));

    World world = Village_RelatedSchema.newWorld();
    scarred.spawn(world);
    List<Entity> copy = scarred.spawn(world);
    world.update();
    Links<Under> under = world.links(Under.class);
    assertThat(copy).hasSize(1 + 3 * children);
    for (int i = 0; i < children; i++) {
      List<Entity> own = copy.subList(1 + 3 * i, 4 + 3 * i);
      assertThat(under.get(own.get(0), copy.get(0))).isEqualTo(new Under(i + 1));
      assertThat(under.target(own.get(1))).isEqualTo(own.get(0));
      assertThat(world.get(own.get(1), Hp.class)).isEqualTo(new Hp(i == 0 ? 7 : 2));
      assertThat(world.get(own.get(2), Badge.class).boss()).isEqualTo(own.get(1));
    }
  }

  @Test
  void itCopiesArraysAndRefusesBadValuesAtOnce() {
    int[] size = {1, 2};
    Prefab sign = Prefab.of(RELATED, new Sign("Inn", size));
    size[0] = 9;
    World world = Village_RelatedSchema.newWorld();
    assertThatThrownBy(() -> sign.spawnBits(world, new Sign("", new int[3])))
        .isInstanceOf(EcsException.class);
    long copy = sign.spawnBits(world);
    world.update();
    assertThat(world.size()).isEqualTo(1);
    assertThat(world.get(copy, Sign.class).size()).containsExactly(1, 2);

    assertThatThrownBy(() -> Prefab.of(RELATED, new Sign("", new int[3])))
        .hasMessageContaining("size");
    assertThatThrownBy(() -> Prefab.of(RELATED, HOME, HOME)).hasMessageContaining("twice");
    assertThatThrownBy(() -> Prefab.of(RELATED, new Clock(1)))
        .hasMessageContaining("not a component of schema");
    assertThatThrownBy(() -> sign.withChild(HOME, sign)).hasMessageContaining("not a relation");
  }

  @OnBoth
  void commandsSpawnPrefabsAndBundlesInRowOrder(AnyWorld world) {
    world.setThreads(4);
    IntStream.range(0, 1000).forEach(points -> world.spawn(new Hp(points)));
    world.update();
    new Schedule(world).fixed("play", 60).add(CodePrefabTestSystems.breedJob()).tick();
    for (int i = 0; i < 1000; i++) {
      assertThat(values(world, Entity.of(1000 + 2 * i, 1)))
          .containsExactly(new Hp(i), HOME, new Venom(1));
      assertThat(values(world, Entity.of(1001 + 2 * i, 1)))
          .containsExactly(new Hp(-i), HOME, new Tired());
    }
  }

  @OnBoth
  void aSpawnerIsInjectedOrPassed(AnyWorld world) {
    CodePrefabTestSystems.settle(world, 1);
    CodePrefabTestSystems.settle(world, Village_VillagerSpawner.of(world), 2);
    new Schedule(world).fixed("play", 0.25).add(CodePrefabTestSystems.settleJob()).tick();
    assertThat(world.entities())
        .map(entity -> world.get(entity, Spot.class).x())
        .containsExactly(1f, 2f, 4f);
  }
}
