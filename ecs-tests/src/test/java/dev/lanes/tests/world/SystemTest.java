package dev.lanes.tests.world;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class SystemTest {
  private final World world = GameSchema.newWorld();

  private Entity born(Record... components) {
    Entity entity = world.spawn(components);
    world.update();
    return entity;
  }

  @Test
  void aLoopWritesEachMatchingEntityInEveryArchetype() {
    Motion motion = new Motion(new float[] {2, 4});
    Entity plain = born(new Position(0, 0), motion);
    Entity labelled = born(new Position(1, 1), motion, new Label("a"));
    Entity frozen = born(new Position(5, 5), motion, new Frozen());

    RulesSystems.move(world, 0.5f);

    assertThat(world.get(plain, Position.class)).isEqualTo(new Position(1, 2));
    assertThat(world.get(labelled, Position.class)).isEqualTo(new Position(2, 3));
    assertThat(world.get(frozen, Position.class)).isEqualTo(new Position(5, 5));
  }

  @Test
  void aReturnedRecordIsWrittenBackAndChecked() {
    Entity entity = born(new Position(1, 2), new Health(1));
    born(new Frozen());

    RulesSystems.swap(world);
    RulesSystems.replace(world, new Health(9));

    assertThat(world.get(entity, Position.class)).isEqualTo(new Position(2, 1));
    assertRefused(() -> RulesSystems.replace(world, null), "Health of " + entity, "null");
    assertRefused(() -> RulesSystems.replace(world, new Health(70_000)), entity, "INT16");
    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(9));
  }

  @Test
  void anInstanceMethodRunsOnItsReceiverInAnyWorld() {
    born(new Health(3));
    World other = QueryTest_ReversedSchema.newWorld();
    other.spawn(new Health(4), new Frozen());
    other.update();
    Rules rules = new Rules();

    RulesSystems.sum(world, rules);
    RulesSystems.sum(other, rules);

    assertThat(rules.total).isEqualTo(7);
  }

  @Test
  void withAndAnyOfFilter() {
    born(new Health(1));
    born(new Frozen());
    Entity frozen = born(new Health(1), new Frozen());
    Entity labelled = born(new Health(1), new Label("a"));
    List<Entity> found = new ArrayList<>();

    RulesSystems.collect(world, found);

    assertThat(found).containsExactly(labelled, frozen);
  }

  @Test
  void theLoopSuppliesTheWorldAndPassesAnArgThrough() {
    born();
    Entity spared = born(new Frozen());

    RulesSystems.despawnOthers(world, spared);

    assertThat(world.entities()).containsExactly(spared);
  }

  @Test
  void aMaybeParameterIsNullExactlyWhenItsComponentIsAbsent() {
    List<Record> parts =
        List.of(
            new Position(1, 0),
            new Label("L"),
            new Frozen(),
            new Health(2),
            new Motion(new float[] {3, 0}));
    List<String> texts = List.of("x1.0", "L", "frozen", "hp2", "v3.0");
    List<String> expected = new ArrayList<>();
    for (int mix = 0; mix < 32; mix++) {
      BitSet chosen = BitSet.valueOf(new long[] {mix});
      born(chosen.stream().mapToObj(parts::get).toArray(Record[]::new));
      expected.add(String.join("", chosen.stream().mapToObj(texts::get).toList()));
    }
    List<String> seen = new ArrayList<>();

    RulesSystems.describe(world, seen);

    assertThat(seen).containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void theWorldIsUsableAfterASystemThrows() {
    Entity entity = born(new Health(1));
    world.add(entity, new Frozen());

    assertThatThrownBy(() -> RulesSystems.fail(world, "disk", "full"))
        .isInstanceOf(IOException.class)
        .hasMessage("disk full");

    world.update();
    assertThat(world.has(entity, Frozen.class)).isTrue();
  }

  @Test
  void updateIsRefusedInsideASystemAfterANestedOneHasEnded() {
    born(new Health(1));
    assertRefused(
        () ->
            RulesSystems.visit(
                world,
                health -> {
                  RulesSystems.sum(world, new Rules());
                  world.update();
                }),
        "iterating");
  }

  @Test
  void aRefKeptPastItsLoopThrowsRatherThanWrite() {
    Entity entity = born(new Health(1));
    List<HealthRef> kept = new ArrayList<>();
    RulesSystems.visit(world, kept::add);
    assertRefused(
        () ->
            RulesSystems.visit(
                world,
                health -> {
                  kept.add(health);
                  health.setPoints(70_000);
                }),
        "Health.points of " + entity);

    assertThat(kept).hasSize(2);
    for (HealthRef ref : kept) {
      assertRefused(() -> ref.setPoints(5), "Health", "after its loop ended", "Keep the Entity");
      assertRefused(ref::points, "after its loop ended");
    }
    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(1));
  }

  @Test
  void refWritesSurviveSpawnsFromTheSameLoop() {
    Entity entity = born(new Health(1));

    RulesSystems.visit(
        world,
        health -> {
          for (int i = 0; i < 1000; i++) {
            world.spawn(new Health(0));
          }
          world.add(entity, new Frozen());
          health.setPoints(7);
        });
    world.update();

    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(7));
  }

  @Test
  void theAnnotatedOverloadIsTheOneCalled() {
    born(new Health(1));
    List<String> called = new ArrayList<>();
    RulesSystems.overloaded(world, called);
    assertThat(called).containsExactly("view");
  }

  @Test
  void aSystemForAnotherSchemaIsRefusedByName() {
    assertRefused(() -> RulesSystems.foreign(world), "Rules.foreign", "Everything", "schema Game");
    world.update();
  }
}
