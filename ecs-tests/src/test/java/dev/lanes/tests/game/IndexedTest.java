package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.game.Village.Badge;
import dev.lanes.tests.game.Village.Guild;
import dev.lanes.tests.game.Village.OnBoth;
import dev.lanes.tests.game.Village.Sign;
import dev.lanes.tests.game.Village.Tired;
import dev.lanes.tests.game.Village.Venom;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IndexedTest {
  @ForEach(parallel = true)
  static void renumber(Village_BadgeRef badge) {
    badge.setId((badge.id() + 1) % 8);
  }

  @OnBoth
  void lookupsAgreeWithAScanAfterEveryKindOfWrite(AnyWorld world) throws IOException {
    Random random = new Random(15);
    Village_BadgeAccess badges = Village_BadgeAccess.of(world);
    Village_VenomAccess venoms = Village_VenomAccess.of(world);
    Snapshot snapshot = world.snapshot();
    for (int step = 0; step < 4000; step++) {
      List<Entity> all = world.entities();
      Entity entity = all.isEmpty() ? null : all.get(random.nextInt(all.size()));
      int value = random.nextInt(8);
      Badge badge = new Badge(value, value < 2 ? Guild.values()[value] : null, entity);
      switch (entity == null ? 0 : random.nextInt(13)) {
        case 0, 1 -> world.spawn(badge);
        case 2 -> world.despawn(entity);
        case 3 -> world.put(entity, value < 4 ? badge : new Venom(value));
        case 4 ->
            world.tryRemove(entity, List.of(Badge.class, Venom.class, Tired.class).get(value % 3));
        case 5 -> world.tryAdd(entity, new Tired());
        case 6 -> {
          if (badges.has(entity)) {
            badges.ref(entity).setId(value);
          }
          if (venoms.has(entity)) {
            venoms.setDoses(entity, value);
          }
        }
        case 7 -> IndexedTestSystems.renumber(world);
        case 8 -> world.capture(snapshot);
        case 9 -> world.restore(value == 0 ? snapshot : world.snapshot());
        case 10 -> world.replaceReferences(Map.of(entity, all.get(0)));
        case 11 -> {
          byte[] save = Saves.toBytes(world);
          IndexedTestSystems.renumber(world);
          badges.findById(0);
          if (value < 4) {
            Saves.restore(world, save);
          } else {
            Saves.apply(world, save);
          }
        }
        default -> world.trim();
      }
      world.update();
      check(
          world,
          Badge.class,
          each -> each.id() == value,
          badges.findById(value),
          action -> badges.forEachById(value, action));
      check(
          world,
          Badge.class,
          each -> each.guild() == badge.guild(),
          badges.findByGuild(badge.guild()),
          action -> badges.forEachByGuild(badge.guild(), action));
      check(
          world,
          Badge.class,
          each -> Objects.equals(each.boss(), entity),
          badges.findByBoss(entity),
          action -> badges.forEachByBoss(entity, action));
      check(
          world,
          Venom.class,
          each -> each.doses() == value,
          venoms.findByDoses(value),
          action -> venoms.forEachByDoses(value, action));
    }
  }

  private static <T extends Record> void check(
      AnyWorld world,
      Class<T> type,
      Predicate<T> test,
      Entity found,
      Consumer<LongConsumer> visit) {
    List<Entity> expected =
        world.entities().stream()
            .filter(each -> world.has(each, type) && test.test(world.get(each, type)))
            .toList();
    List<Entity> visited = new ArrayList<>();
    visit.accept(each -> visited.add(Entity.of(each)));
    assertThat(visited).isEqualTo(expected);
    assertThat(found).isEqualTo(expected.isEmpty() ? null : expected.get(0));
  }

  @OnBoth
  void lookupsAgreeWithAScanAfterRollbacksInAnyOrder(AnyWorld world) {
    Random random = new Random(16);
    Village_BadgeAccess badges = Village_BadgeAccess.of(world);
    Snapshot[] snapshots = Stream.generate(world::snapshot).limit(3).toArray(Snapshot[]::new);
    for (int step = 0; step < 6000; step++) {
      List<Entity> all = world.entities();
      int value = random.nextInt(3);
      switch (all.isEmpty() ? 0 : random.nextInt(all.size() < 6 ? 6 : 7)) {
        case 0 -> world.spawn(new Badge(value, null, null));
        case 1 -> badges.setId(all.get(random.nextInt(all.size())), value);
        case 2 -> world.capture(snapshots[value]);
        case 3 -> world.restore(snapshots[value]);
        case 4 ->
            check(
                world,
                Badge.class,
                each -> each.id() == value,
                badges.findById(value),
                action -> badges.forEachById(value, action));
        default -> world.despawn(all.get(random.nextInt(all.size())));
      }
      world.update();
    }
  }

  @Test
  void stringsWithOneHashAreToldApart() {
    World world = Village_RelatedSchema.newWorld();
    List<Entity> signs =
        Stream.of("Aa", "BB", "", null)
            .map(text -> world.spawn(new Sign(text, new int[2])))
            .toList();
    world.update();
    Village_SignAccess access = Village_SignAccess.of(world);
    assertThat(Stream.of("Aa", "BB", "", null).map(access::findByText)).isEqualTo(signs);
    assertThat(access.findByText("C#")).isNull();
  }

  @Test
  void wholeFieldsAreFollowedAndRawLanesOnceMarked() {
    World world = Village_RelatedSchema.newWorld();
    Entity hero = world.spawn(new Badge(1, null, null));
    world.update();
    Village_BadgeAccess badges = Village_BadgeAccess.of(world);
    assertThat(badges.findById(1)).isEqualTo(hero);

    Village_BadgePool.id(world.query(Badge.class)).add(1);
    assertThat(badges.findById(2)).isEqualTo(hero);

    Archetype archetype = world.query(Badge.class).archetypes().get(0);
    Village_BadgePool.of(archetype).id()[0] = 3;
    archetype.markChanged(Badge.class, 0);
    assertThat(badges.findById(3)).isEqualTo(hero);
    assertThat(badges.findById(2)).isNull();
  }

  @OnBoth
  void anObserverFindsTheNewEntity(AnyWorld world) {
    Village_BadgeAccess badges = Village_BadgeAccess.of(world);
    List<Entity> found = new ArrayList<>();
    world.observers().onAdd(Badge.class, entity -> found.add(badges.findById(7)));
    Entity hero = world.spawn(new Badge(7, null, null));
    assertThat(badges.findById(7)).isNull();
    world.update();
    assertThat(found).containsExactly(hero);
  }
}
