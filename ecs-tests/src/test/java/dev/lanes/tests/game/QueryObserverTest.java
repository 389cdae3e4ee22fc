package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.Subscription;
import dev.lanes.ecs.World;
import dev.lanes.tests.game.Village.Hidden;
import dev.lanes.tests.game.Village.Hp;
import dev.lanes.tests.game.Village.Likes;
import dev.lanes.tests.game.Village.OnBoth;
import dev.lanes.tests.game.Village.Spot;
import dev.lanes.tests.game.Village.Tired;
import dev.lanes.tests.game.Village.Venom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class QueryObserverTest {
  private static final List<Record> VALUES =
      List.of(new Hp(1), new Venom(1), new Tired(), new Spot(0, 0, 0), new Hidden());

  /** Returns the set that its observers keep, which must never gain or lose one twice. */
  private static Set<Entity> mirror(AnyWorld world, Query query) {
    Set<Entity> members = new HashSet<>(query.entities());
    world
        .observers()
        .onEnter(
            query, entity -> assertThat(query.contains(entity) && members.add(entity)).isTrue());
    world.observers().onExit(query, entity -> assertThat(members.remove(entity)).isTrue());
    world
        .observers()
        .onRestore(
            () -> {
              members.clear();
              members.addAll(query.entities());
            });
    return members;
  }

  private static void churn(AnyWorld world, List<Query> queries, BiConsumer<Entity, Entity> more) {
    Random random = new Random(15);
    List<Set<Entity>> mirrors = queries.stream().map(query -> mirror(world, query)).toList();
    List<Record> values = VALUES.subList(0, world.schema().relations().isEmpty() ? 5 : 4);
    Snapshot empty = world.snapshot();
    for (int step = 1; step < 10_000; step++) {
      Record value = values.get(random.nextInt(values.size()));
      Entity entity =
          world.size() < 6
              ? world.spawn(value)
              : world.entities().get(random.nextInt(world.size()));
      switch (random.nextInt(9)) {
        case 0 -> world.despawn(entity);
        case 1, 2 -> world.tryAdd(entity, value);
        case 3, 4 -> world.tryRemove(entity, value.getClass());
        case 5, 6, 7 -> more.accept(entity, world.entities().get(random.nextInt(world.size())));
        default -> {
          world.update();
          assertThat(mirrors)
              .isEqualTo(queries.stream().map(query -> Set.copyOf(query.entities())).toList());
        }
      }
      if (step % 1000 == 0) {
        world.restore(empty);
      }
    }
  }

  @OnBoth
  void observersKeepASetInStepWithTheQuery(AnyWorld world) {
    churn(
        world,
        List.of(
            world.query(),
            world.query(Hp.class).without(Venom.class),
            world.query(Hidden.class),
            world.query().anyOf(Venom.class, Spot.class).without(Tired.class)),
        (one, other) -> {});
  }

  @Test
  void theyFollowRelationsToo() {
    World world = Village_RelatedSchema.newWorld();
    churn(
        world,
        List.of(world.query(Likes.class), world.query(Hp.class).without(Likes.class)),
        (one, other) -> {
          if (!world.tryRelate(one, new Likes(), other)) {
            world.tryUnrelate(one, Likes.class, other);
          }
        });
  }

  @OnBoth
  void anExitCanStillReadAndAClosedObserverIsSilent(AnyWorld world) {
    Entity first = world.spawn(new Hp(1));
    Entity second = world.spawn(new Hp(2));
    Entity third = world.spawn(new Hp(3));
    world.update();
    List<Hp> read = new ArrayList<>();
    Subscription exits =
        world
            .observers()
            .onExit(world.query(Hp.class), entity -> read.add(world.get(entity, Hp.class)));
    world.remove(first, Hp.class);
    world.despawn(second);
    world.update();
    exits.close();
    world.despawn(third);
    world.update();
    assertThat(read).containsExactly(new Hp(1), new Hp(2));
  }

  @OnBoth
  void aQueryLoopsAndGivesItsFirstOrOnlyEntity(AnyWorld world) {
    Query query = world.query(Hp.class).without(Venom.class);
    assertThat(query.first()).isNull();
    assertThatThrownBy(query::single).hasMessageContaining("matched 0 entities");
    world.spawn(new Hp(1), new Venom(1));
    Entity hero = world.spawn(new Hp(1));
    world.update();
    assertThat(query.single()).isEqualTo(hero);
    world.spawn(new Hp(2));
    world.update();
    assertThat(query.first()).isEqualTo(hero);
    assertThatThrownBy(query::single).hasMessageContaining("matched 2 entities");
    for (Entity entity : query) {
      world.despawn(entity);
      world.update();
    }
    assertThat(world.size()).isEqualTo(1);
  }
}
