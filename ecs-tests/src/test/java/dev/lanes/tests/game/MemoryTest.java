package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.MemoryUse;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.spi.Loop;
import dev.lanes.ecs.spi.SystemQuery;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Costs follow the living, and giving memory back changes nothing else. */
class MemoryTest {
  private final World world = Space.world();

  @Test
  void aSnapshotOfAWorldThatWasOnceLargeIsSmall() {
    List<Entity> fleet = relatedFleet(world, 200_000);
    fleet.subList(10, fleet.size()).forEach(world::despawn);
    world.update();
    world.snapshot();

    assertThat(world.snapshot().byteSize()).isLessThan(20_000);
    assertThat(GrowthTest.bytesOf(world::snapshot)).isLessThan(50_000);
  }

  @Test
  void oneEdgeAmongManyEntitiesTakesLittle() {
    List<Entity> fleet = Space.fleet(world, 300_000);

    long bytes =
        GrowthTest.bytesOf(
            () -> {
              world.relate(fleet.get(299_999), new Space.ChildOf(), fleet.get(0));
              world.update();
              world.links(Space.ChildOf.class).forEachParentFirst((child, parent) -> {});
            });

    assertThat(bytes).isLessThan(300_000);
    assertThat(world.memory().byComponent().get(Space.ChildOf.class)).isLessThan(50_000);
  }

  @Test
  void emptiedArchetypesAreNotVisited() {
    World flags = FlagsSchema.newWorld();
    for (int tags = 0; tags < 2_000; tags++) {
      Entity entity = flags.spawn(new Flags.Count(0));
      BitSet.valueOf(new long[] {tags}).stream().forEach(tag -> Flags.toggle(flags, entity, tag));
    }
    flags.update();
    flags.despawnAll(flags.query().anyOf(Flags.T0.class, Flags.T1.class));
    flags.update();
    Loop loop = SystemQuery.of("count", Flags.Count.class).begin(flags);

    assertThat(loop.matches()).hasSize(500);
    assertThat(flags.memory().byArchetype()).hasSize(500);
  }

  @Test
  void aTrimLeavesJustTheIndexOfTheDead() {
    List<Entity> fleet = relatedFleet(world, 50_000);
    fleet.subList(10, fleet.size()).forEach(world::despawn);
    world.update();
    assertThat(world.memory().byComponent().get(Space.Position.class)).isGreaterThan(400_000);

    world.trim();

    MemoryUse memory = world.memory();
    assertThat(memory.byComponent()).containsEntry(Space.Position.class, 80L);
    assertThat(memory.byArchetype())
        .containsExactly(Map.entry(List.of(Space.Hull.class, Space.Position.class), 140L));
    assertThat(memory.rowBytes(Space.Position.class)).isEqualTo(8);
    assertThat(memory.bytes()).isBetween(12 * 50_000L, 13 * 50_000L);
    world.spawn();
    assertRefused(world::trim, "Cannot trim", "update()");
  }

  /** The twin is loaded from a save for each restore, and so never shares or trims anything. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void rollbacksAndTrimsThroughBoomsAndBustsIssueTheSameHandles(long seed) throws IOException {
    Random random = new Random(seed);
    World twin = Space.world();
    Snapshot[] snapshots = Stream.generate(Snapshot::new).limit(4).toArray(Snapshot[]::new);
    byte[][] saves = new byte[snapshots.length][];
    for (int step = 0; step < 120; step++) {
      int kept = random.nextInt(snapshots.length);
      int dice = step < 2 ? step : random.nextInt(14);
      if (dice < 7) {
        long calls = random.nextLong();
        int size = dice == 0 ? 20_000 : dice == 2 ? 900 : 30;
        assertThat(resize(world, size, calls)).isEqualTo(resize(twin, size, calls));
      } else if (dice < 10 || saves[kept] == null) {
        world.capture(snapshots[kept]);
        saves[kept] = Saves.toBytes(twin);
      } else if (dice < 13) {
        world.spawn();
        world.restore(snapshots[kept]);
        Saves.restore(twin, saves[kept]);
        assertThat(Saves.toBytes(snapshots[kept].toWorld())).isEqualTo(saves[kept]);
      } else {
        world.trim();
      }
      assertThat(Saves.toBytes(world)).isEqualTo(Saves.toBytes(twin));
    }
  }

  /** Despawns at random, spawns up to a size, and returns the new handles. */
  private static List<Entity> resize(World world, int size, long seed) {
    List<Entity> alive = new ArrayList<>(world.entities());
    Collections.shuffle(alive, new Random(seed));
    alive.subList(Math.min(alive.size(), size / 2), alive.size()).forEach(world::despawn);
    world.update();
    return relatedFleet(world, size - world.size());
  }

  private static List<Entity> relatedFleet(World world, int size) {
    List<Entity> fleet = Space.fleet(world, size);
    for (int i = 1; i < size; i++) {
      world.relate(fleet.get(i), new Space.Tows(i % 100, null), fleet.get(i / 2));
    }
    world.update();
    return fleet;
  }
}
