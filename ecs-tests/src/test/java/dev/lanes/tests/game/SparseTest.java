package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What is particular to sparse components. The processor's twin test compares them with dense ones.
 */
class SparseTest {
  @Schema(components = {Mass.class, Lit.class, Heat.class})
  interface Game {}

  @Component
  record Mass(float kilos) {}

  @Component(sparse = true)
  record Lit() {}

  @Component(sparse = true, tracked = true)
  record Heat(int degrees) {}

  static final class Fire {
    @ForEach(parallel = true)
    static void warm(SparseTest_HeatRef heat, Set<Thread> threads) {
      heat.setDegrees(heat.degrees() + 1);
      threads.add(Thread.currentThread());
    }

    @ForEach(with = Lit.class)
    static void list(Entity entity, SparseTest_HeatView heat, List<Entity> seen) {
      seen.add(entity);
    }
  }

  private final World world = SparseTest_GameSchema.newWorld();
  private final List<Entity> entities =
      Stream.generate(() -> world.spawn(new Mass(1))).limit(80_000).toList();

  SparseTest() {
    world.update();
  }

  @Test
  void addingAndRemovingMoveNothing() {
    Archetype archetype = world.query(Mass.class).archetypes().get(0);
    float[] lane = SparseTest_MassPool.of(archetype).kilos();

    world.add(entities.get(5), new Heat(3));
    world.add(entities.get(2), new Heat(4));
    world.add(entities.get(0), new Lit());
    world.update();
    world.remove(entities.get(0), Lit.class);
    world.update();

    assertThat(world.query().archetypes()).containsExactly(archetype);
    assertThat(SparseTest_MassPool.of(archetype).kilos()).isSameAs(lane);
    assertThat(world.query().entities()).isEqualTo(entities);
    assertThat(world.query(Heat.class).entities())
        .containsExactly(entities.get(2), entities.get(5));
  }

  @Test
  void manyChangesToFewEntitiesInOneUpdateLeaveTheLastOfEach() {
    Random random = new Random(1);
    Map<Entity, Heat> expected = new HashMap<>();
    for (int frame = 0; frame < 20; frame++) {
      for (int change = random.nextInt(2_000); change > 0; change--) {
        Entity entity = entities.get(random.nextInt(1 + frame * frame));
        if (expected.remove(entity) != null) {
          world.remove(entity, Heat.class);
        } else {
          expected.put(entity, new Heat(change));
          world.add(entity, new Heat(change));
        }
      }
      world.update();
      Map<Entity, Heat> actual = new HashMap<>();
      world.query(Heat.class).forEach(entity -> actual.put(entity, world.get(entity, Heat.class)));
      assertThat(actual).isEqualTo(expected);
    }
  }

  @Test
  void aSystemFindsTheFewThatHaveTwoInTheOrderOfRows() {
    world.addAll(world.query(), new Heat(0));
    List<Entity> few =
        Stream.of(0, 63, 64, 4_095, 4_096, 50_000, 79_999).map(entities::get).toList();
    for (int i = few.size() - 1; i >= 0; i--) {
      world.add(few.get(i), new Lit());
    }
    world.add(entities.get(9_000), new Lit());
    world.update();
    world.remove(entities.get(9_000), Heat.class);
    world.update();
    List<Entity> seen = new ArrayList<>();
    SparseTest_FireSystems.list(world, seen);
    assertThat(seen).isEqualTo(few);
  }

  @Test
  void aTagTakesABitForEachEntity() {
    world.addAll(world.query(), new Lit());
    world.update();
    assertThat(world.memory().byComponent().get(Lit.class)).isLessThan(3 * 80_000 / 8);

    world.trim();

    assertThat(world.memory().byComponent()).containsEntry(Lit.class, 80_000L / 8);
  }

  @Test
  void comingAndGoingMakesNoGarbageOnceWarm() {
    Heat heat = new Heat(1);
    Snapshot snapshot = new Snapshot();
    long[] some = entities.stream().limit(5_000).mapToLong(Entity::bits).toArray();
    Runnable frame =
        () -> {
          for (long entity : some) {
            if (!world.tryRemove(entity, Heat.class)) {
              world.add(entity, heat);
            }
          }
          world.update();
          world.capture(snapshot);
          world.restore(snapshot);
        };
    Stream.generate(() -> frame).limit(4).forEach(Runnable::run);

    assertThat(GrowthTest.bytesOf(frame) + GrowthTest.bytesOf(frame)).isLessThan(1_000);
  }

  @Test
  void aSystemThatCouldMarkOneIsNotSplit() {
    world.addAll(world.query(), new Heat(0));
    world.update();
    world.setThreads(4, task -> fail("It was split."));
    Set<Thread> threads = new HashSet<>();

    SparseTest_FireSystems.warm(world, threads);

    assertThat(threads).containsExactly(Thread.currentThread());
  }

  @Test
  void lanesAreRefusedWithTheReason() {
    Archetype archetype = world.query(Mass.class).archetypes().get(0);

    assertRefused(() -> SparseTest_HeatPool.of(archetype), "Heat is sparse", "no raw lanes");
    assertRefused(() -> archetype.has(Lit.class), "Lit is sparse");
    assertRefused(() -> archetype.markChanged(Heat.class), "Heat is sparse");
    assertRefused(
        () -> world.query(Mass.class).without(Lit.class).archetypes(), "a sparse component");
    assertRefused(() -> SparseTest_HeatPool.degrees(world.query(Heat.class)), "a sparse component");
  }
}
