package dev.lanes.tests.world;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueryTest {
  @Schema(
      components = {
        Holder.class,
        Frozen.class,
        Label.class,
        Health.class,
        Motion.class,
        Position.class,
        Ties.Score.class
      },
      relations = {Ties.Needs.class, Ties.Likes.class, Ties.ChildOf.class})
  interface Reversed {}

  private final World world = GameSchema.newWorld();

  @Test
  void equalFiltersShareOneQueryThatOutlivesUpdates() {
    Query query = world.query(Position.class, Health.class).without(Frozen.class);
    assertThat(world.query(Health.class).without(Frozen.class).with(Position.class))
        .isSameAs(query);
    assertThat(query.size()).isZero();

    Entity entity = world.spawn(new Position(0, 0), new Health(1), new Label("new archetype"));
    assertThat(query.size()).isZero();
    world.update();
    assertThat(query.entities()).containsExactly(entity);
    assertThat(query.entityBits()).containsExactly(entity.bits());
    assertThat(query).hasToString("Query[Health, Position] without [Frozen]");
  }

  @Test
  void eachAnyOfIsItsOwnCondition() {
    Entity both = world.spawn(new Health(1), new Frozen());
    Entity one = world.spawn(new Position(0, 0));
    world.spawn();
    world.update();

    Query either = world.query().anyOf(Position.class, Health.class);
    assertThat(either.entities()).containsExactly(both, one);
    assertThat(either.anyOf(Frozen.class, Label.class).entities()).containsExactly(both);
    assertRefused(() -> world.query().anyOf(), "at least one");
  }

  @Test
  void archetypesGoBySavedNameWhateverWasMadeOrListedFirst() {
    List<Record[]> kinds =
        new ArrayList<>(
            List.of(
                new Record[] {},
                new Record[] {new Label("saved as Caption")},
                new Record[] {new Frozen()},
                new Record[] {new Position(0, 0), new Frozen()},
                new Record[] {new Position(0, 0)}));
    for (World each : List.of(world, QueryTest_ReversedSchema.newWorld())) {
      Collections.reverse(kinds);
      kinds.forEach(each::spawn);
      each.update();

      assertThat(each.query().archetypes())
          .map(Archetype::components)
          .containsExactly(
              List.of(),
              List.of(Label.class),
              List.of(Frozen.class),
              List.of(Frozen.class, Position.class),
              List.of(Position.class));
    }
  }

  @Test
  void rawLanesAreTheWorldsOwnArraysInRowOrder() {
    Entity first = world.spawn(new Position(1, 0));
    Entity second = world.spawn(new Position(2, 0));
    Entity third = world.spawn(new Position(3, 0));
    world.despawn(first);
    world.update();

    Archetype archetype = world.query(Position.class).archetypes().get(0);
    assertThat(List.of(archetype.entity(0), archetype.entity(1))).containsExactly(third, second);
    assertThat(PositionPool.of(archetype).x()).startsWith(3, 2);
    PositionPool.of(archetype).y()[1] = 7;
    assertThat(world.get(second, Position.class)).isEqualTo(new Position(2, 7));
    assertThat(archetype.has(Health.class)).isFalse();
    assertRefused(() -> HealthPool.of(archetype), "Archetype[Position] has no Health");
    assertRefused(() -> archetype.entity(2), "2 rows");
  }

  @Test
  void updateIsRefusedUntilTheOutermostLoopEnds() {
    world.spawn(new Health(1));
    world.update();
    Query query = world.query(Health.class);
    Runnable nested =
        () -> {
          query.forEach(inner -> {});
          world.update();
        };

    assertRefused(() -> query.forEach(entity -> nested.run()), "iterating", "after the outermost");
    assertRefused(() -> query.forEachBits(entity -> nested.run()), "iterating");
    assertRefused(() -> query.forEachArchetype(archetype -> nested.run()), "iterating");
    assertRefused(() -> query.sortedBy(entity -> 0).forEach(entity -> nested.run()), "iterating");
    world.spawn(new Health(2));
    world.update();
    assertThat(query.size()).isEqualTo(2);
  }

  @Test
  void aLoopDoesNotSeeWhatItSpawns() {
    world.spawn(new Health(1));
    world.spawn(new Health(2), new Position(0, 0));
    world.update();
    Query query = world.query(Health.class);
    List<Entity> visited = new ArrayList<>();

    query.forEach(
        entity -> {
          visited.add(entity);
          world.spawn(new Health(3), new Frozen());
          assertThat(query.size()).isEqualTo(2);
        });

    assertThat(visited).hasSize(2).doesNotHaveDuplicates();
  }
}
