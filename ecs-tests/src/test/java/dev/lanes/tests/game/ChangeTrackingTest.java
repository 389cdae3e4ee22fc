package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.game.Space.Asleep;
import dev.lanes.tests.game.Space.Cargo;
import dev.lanes.tests.game.Space.ChildOf;
import dev.lanes.tests.game.Space.Hull;
import dev.lanes.tests.game.Space.Position;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangeTrackingTest {
  private final World world = Space.world();
  private final List<Entity> fleet = Space.fleet(world, 200);

  @ForEach(changed = Position.class, without = Asleep.class)
  static void moved(Entity entity, Collection<Entity> seen) {
    seen.add(entity);
  }

  @ForEach(
      changed = {Position.class, Hull.class},
      without = ChildOf.class)
  static void touched(Entity entity, Space_PositionRef position, Collection<Entity> seen) {
    position.setY(1);
    seen.add(entity);
  }

  @Test
  void everyKindOfWriteCountsOnceAndReadsDoNot() throws SaveException {
    assertThat(moved()).isEqualTo(fleet);
    world.get(fleet.get(1), Position.class);
    world.set(fleet.get(1), new Hull(0));
    assertThat(moved()).isEmpty();

    world.set(fleet.get(199), new Position(0, 0));
    Space_PositionAccess.of(world).setX(fleet.get(64), 1);
    world.query().forEachArchetype(rows -> rows.markChanged(Position.class, 63));
    Saves.apply(
        world,
        "{\"entities\": [{\"id\": \"2v1\", \"components\": {\"Position\": {\"x\": 1}}}]}"
            .getBytes(StandardCharsets.UTF_8));
    assertThat(moved()).map(Entity::index).containsExactly(2, 63, 64, 199);

    Space_PositionPool.x(world.query(Position.class)).fill(0);
    assertThat(moved()).isEqualTo(fleet);
    Saves.restore(world, Saves.toBytes(world));
    assertThat(moved()).isEqualTo(fleet);
    assertThat(moved()).isEmpty();
  }

  @Test
  void systemsThatThrowSeeTheSameChangesAgain() {
    moved();
    world.set(fleet.get(5), new Position(0, 0));

    assertThatThrownBy(() -> ChangeTrackingTestSystems.moved(world, List.of()))
        .isInstanceOf(UnsupportedOperationException.class);

    assertThat(moved()).containsExactly(fleet.get(5));
  }

  @Test
  void onlyTrackedComponentsCanBeMarked() {
    world.spawn(new Asleep());
    world.update();
    assertRefused(
        () -> world.query(Asleep.class).forEachArchetype(rows -> rows.markChanged(Asleep.class)),
        "tracked = true");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void eachSystemSeesWhatSetsOfUnseenEntitiesSay(long seed) {
    Random random = new Random(seed);
    Set<Entity> unseenByMoved = new HashSet<>(fleet);
    Set<Entity> unseenByTouched = new HashSet<>(fleet);
    for (int step = 0; step < 3000; step++) {
      List<Entity> all = world.entities();
      Entity entity = all.get(random.nextInt(all.size()));
      int choice = random.nextInt(40);
      if (choice == 0) {
        assertSees(moved(), unseenByMoved, world.query().without(Asleep.class));
      } else if (choice == 1) {
        List<Entity> seen = new ArrayList<>();
        ChangeTrackingTestSystems.touched(world, seen);
        assertSees(seen, unseenByTouched, world.query().without(ChildOf.class));
        unseenByMoved.addAll(seen);
      } else if (choice < 16) {
        Entity written = choice < 8 ? world.spawn(new Position(0, 0), new Hull(0)) : entity;
        world.set(entity, choice < 8 ? new Hull(1) : new Position(1, 1));
        unseenByMoved.add(written);
        unseenByTouched.addAll(List.of(entity, written));
      } else if (choice < 20) {
        world.despawn(entity);
      } else if (choice < 24) {
        world.tryRelate(entity, new ChildOf(), all.get(random.nextInt(all.size())));
        world
            .sources(entity, ChildOf.class)
            .forEach(child -> world.unrelate(child, ChildOf.class, entity));
      } else if (!world.tryAddDefault(entity, choice < 32 ? Asleep.class : Cargo.class)) {
        world.remove(entity, choice < 32 ? Asleep.class : Cargo.class);
      }
      world.update();
    }
  }

  private static void assertSees(List<Entity> seen, Set<Entity> unseen, Query matches) {
    assertThat(seen).isEqualTo(matches.entities().stream().filter(unseen::contains).toList());
    seen.forEach(unseen::remove);
  }

  private List<Entity> moved() {
    List<Entity> seen = new ArrayList<>();
    ChangeTrackingTestSystems.moved(world, seen);
    return seen;
  }
}
