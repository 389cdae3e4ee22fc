package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DisablingTest {
  @Schema(
      components = {Count.class, Asleep.class, Pooled.class},
      maxEntities = 16)
  interface Game {}

  @Component(tracked = true)
  record Count(int runs, Entity friend) {}

  @Component(disables = true)
  record Asleep() {}

  @Component(disables = true)
  record Pooled() {}

  static final class Rules {
    @ForEach
    static void plain(DisablingTest_CountRef count) {
      count.setRuns(count.runs() + 1);
    }

    @ForEach(parallel = true)
    static void parallel(DisablingTest_CountRef count) {
      count.setRuns(count.runs() + 1);
    }

    @ForEach(with = Asleep.class)
    static void sleepers(Entity entity, List<Entity> seen) {
      seen.add(entity);
    }

    @ForEach
    static void either(Entity entity, @Maybe Asleep asleep, List<Entity> seen) {
      seen.add(entity);
    }

    @ForEach(changed = Count.class)
    static void changed(Entity entity, List<Entity> seen) {
      seen.add(entity);
    }
  }

  private static final Entity AWAKE = Entity.of(0, 1);
  private static final Entity ASLEEP = Entity.of(1, 1);
  private static final Entity BOTH = Entity.of(2, 1);

  static List<AnyWorld> worlds() {
    List<AnyWorld> worlds =
        List.of(DisablingTest_GameSchema.newWorld(), DisablingTest_GameSchema.newFixedWorld());
    for (AnyWorld world : worlds) {
      world.spawnDefaults(Count.class);
      world.spawnDefaults(Count.class, Asleep.class);
      world.spawn(new Count(0, AWAKE), new Asleep(), new Pooled());
      world.update();
    }
    return worlds;
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void aQuerySeesThemOnlyIfItNamesEachOfTheirTags(AnyWorld world) {
    assertThat(world.query().entities()).containsExactly(AWAKE);
    assertThat(world.query(Count.class).without(Asleep.class).entities()).containsExactly(AWAKE);
    assertThat(world.query(Asleep.class).entities()).containsExactly(ASLEEP);
    assertThat(world.query().with(Pooled.class).entities()).isEmpty();
    assertThat(world.query().anyOf(Asleep.class, Pooled.class).entities())
        .containsOnly(ASLEEP, BOTH);
    assertThat(world.query().withDisabled().with(Count.class).entities())
        .containsOnly(AWAKE, ASLEEP, BOTH);
    assertThat(world.query().withDisabled().without(Pooled.class).entities())
        .containsOnly(AWAKE, ASLEEP);
    assertThat(world.query().contains(ASLEEP)).isFalse();
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void soDoesASystem(AnyWorld world) {
    DisablingTest_RulesSystems.plain(world);
    DisablingTest_RulesSystems.parallel(world);

    assertThat(world.entities())
        .map(each -> world.get(each, Count.class).runs())
        .containsExactly(2, 0, 0);
    assertThat(seenBy(DisablingTest_RulesSystems::sleepers, world)).containsOnly(ASLEEP);
    assertThat(seenBy(DisablingTest_RulesSystems::either, world)).containsOnly(AWAKE, ASLEEP);
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void aChangeWaitsUntilItsEntityWakes(AnyWorld world) {
    assertThat(seenBy(DisablingTest_RulesSystems::changed, world)).containsOnly(AWAKE);

    world.remove(ASLEEP, Asleep.class);
    world.update();

    assertThat(seenBy(DisablingTest_RulesSystems::changed, world)).containsOnly(ASLEEP);
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void theyStayInAllThatTakesTheWholeWorld(AnyWorld world) throws IOException {
    long before = world.checksum();
    world.replaceReferences(Map.of(AWAKE, ASLEEP));

    assertThat(world.get(BOTH, Count.class).friend()).isEqualTo(ASLEEP);
    assertThat(world.checksum()).isNotEqualTo(before);
    assertThat(Saves.load(world.schema(), Saves.toBytes(world)).diff(world)).isEmpty();
    assertThat(world.snapshot().toWorld().entities()).hasSize(3);
    assertThat(world.despawnAll(world.query())).isEqualTo(1);
    world.clear();
    assertThat(world.size()).isZero();
  }

  private static List<Entity> seenBy(BiConsumer<AnyWorld, List<Entity>> system, AnyWorld world) {
    List<Entity> seen = new ArrayList<>();
    system.accept(world, seen);
    return seen;
  }
}
