package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Neighbours;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Self;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.tests.game.Village.Badge;
import dev.lanes.tests.game.Village.Hp;
import dev.lanes.tests.game.Village.OnBoth;
import dev.lanes.tests.game.Village.Spot;
import dev.lanes.tests.game.Village.Tired;
import dev.lanes.tests.game.Village.Venom;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** None of these relies on HotSpot to remove an object. */
class NoGarbageTest {
  private static final int ENTITIES = 1000;
  private static final Hp HP = new Hp(1);
  private static final Spot SPOT = new Spot(0, 0, 0);
  private static final Venom VENOM = new Venom(1);
  private static final Prefab RAT = Prefab.of(Village_BothSchema.INSTANCE, new Tired(), VENOM);

  @ForEach(with = Badge.class)
  static void act(@Self long self, Commands commands, Village_BlowSender blows) {
    commands.put(self, HP);
    commands.add(self, VENOM);
    commands.remove(self, Venom.class);
    commands.spawn(RAT);
    Village_VillagerSpawner.spawnWith(commands, HP, SPOT);
    Village_VillagerSpawner.SpawnDraft villager = Village_VillagerSpawner.draft(commands);
    villager.spot().setX(self);
    villager.spawnBits();
    blows.send(self, 1);
  }

  @ForEach
  static void look(Village_BlowView blow, Village_BadgeAccess badges) {
    badges.setId(badges.findBitsById(badges.id(blow.victimBits())), badges.id(blow.victimBits()));
  }

  @ForEach(with = Tired.class)
  static void leave(@Self long self, Commands commands) {
    commands.despawn(self);
  }

  @ForEach
  static void keep(Village_HpRef hp, Commands commands, List<Village_HpRef> kept) {
    kept.add(hp);
  }

  @Test
  void aSystemWithCommandsHasOneRefForAllItsRunsWhichIsDeadBetweenThem() {
    World world = Village_BothSchema.newWorld();
    world.spawn(HP);
    world.spawn(HP, SPOT);
    world.update();
    List<Village_HpRef> kept = new ArrayList<>();
    NoGarbageTestSystems.keep(world, kept);
    NoGarbageTestSystems.keep(world, kept);
    assertThat(kept).hasSize(4).allSatisfy(ref -> assertThat(ref).isSameAs(kept.get(0)));
    assertThatThrownBy(kept.get(0)::points).hasMessageContaining("after its loop ended");
    assertThatThrownBy(() -> kept.get(0).setPoints(2)).hasMessageContaining("after its loop ended");
  }

  private static void assertNoGarbageForEach(Runnable frame) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (int warm = 0; warm < 5; warm++) {
      frame.run();
    }
    long before = threads.getCurrentThreadAllocatedBytes();
    frame.run();
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(ENTITIES);
  }

  @OnBoth
  void commandsEventsIndexesAndPrefabs(AnyWorld world) {
    world.setThreads(1);
    IntStream.range(0, ENTITIES).forEach(id -> world.spawn(new Badge(id, null, null)));
    world.update();
    Group play =
        new Schedule(world)
            .fixed("play", 60)
            .add(NoGarbageTestSystems.actJob(), NoGarbageTestSystems.lookJob());
    Snapshot snapshot = new Snapshot();
    assertNoGarbageForEach(
        () -> {
          play.tick();
          NoGarbageTestSystems.leave(world);
          world.update();
          world.capture(snapshot);
        });
    assertThat(world.size()).isEqualTo(ENTITIES);
  }

  @Test
  void spatialSearches() {
    World world = Village_BothSchema.newWorld();
    IntStream.range(0, ENTITIES).forEach(i -> world.spawn(new Spot(i % 30, i / 30f, 0)));
    world.update();
    Query spots = world.query(Spot.class);
    SpatialIndex index = SpatialIndex.of(2, Village_SpotPool.x(spots), Village_SpotPool.y(spots));
    assertNoGarbageForEach(
        () -> {
          index.refresh();
          for (Neighbours all = index.inBox(0, 0, 99, 99); all.next(); ) {
            index.within(all.x(), all.y(), 2).stop();
            index.nearest(all.x(), all.y(), 9, all.entityBits());
          }
          index.forEachPair(1, (first, second) -> {});
        });
  }

  @Test
  void editsAndSnapshotsOfCollections() {
    World world = CollectionTest_GameSchema.newWorld();
    long[] all =
        LongStream.generate(
                () ->
                    world
                        .spawnDefaults(CollectionTest.Pouch.class, CollectionTest.Ledger.class)
                        .bits())
            .limit(ENTITIES)
            .toArray();
    world.update();
    CollectionTest_PouchAccess pouches = CollectionTest_PouchAccess.of(world);
    CollectionTest_LedgerAccess ledgers = CollectionTest_LedgerAccess.of(world);
    Snapshot snapshot = new Snapshot();
    assertNoGarbageForEach(
        () -> {
          for (long entity : all) {
            pouches.clearCoins(entity);
            pouches.addCoins(entity, 1000);
            pouches.insertCoins(entity, 0, pouches.coins(entity, 0));
            ledgers.removeDebts(entity, "inn");
            ledgers.putDebts(entity, "inn", 1000);
          }
          world.capture(snapshot);
          world.restore(snapshot);
        });
  }
}
