package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Observers;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.Subscription;
import dev.lanes.ecs.World;
import dev.lanes.ecs.graph.CycleCheck;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.spi.Loop;
import dev.lanes.ecs.spi.SystemQuery;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ten times the work may cost at most 15 times as much, in steps or in bytes allocated. */
class GrowthTest {
  @Test
  void aChainWhoseLinksEachHaveAChild() {
    assertNearlyLinear(
        2_000,
        links -> {
          List<int[]> edges = new ArrayList<>();
          for (int link = 0; link < links; link++) {
            edges.add(new int[] {links + link, link});
          }
          for (int link = 1; link < links; link++) {
            edges.add(new int[] {link, link - 1});
          }
          return stepsToRelate(edges);
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 100, Integer.MAX_VALUE})
  void dependenciesInRandomOrder(int reach) {
    assertNearlyLinear(
        2_000,
        nodes -> {
          Random random = new Random(1);
          List<int[]> edges = new ArrayList<>();
          for (int node = 1; node < nodes; node++) {
            for (int each = 0; each < 3; each++) {
              edges.add(new int[] {node, node - 1 - random.nextInt(Math.min(node, reach))});
            }
          }
          Collections.shuffle(edges, random);
          return stepsToRelate(edges);
        });
  }

  @Test
  void varyingEachEntityOfAPrefab() {
    assertNearlyLinear(
        1_000,
        size -> {
          World world = Space.world();
          Prefab fleet = Prefab.of(world, Space.fleet(world, size));
          return bytesOf(
              () -> {
                Prefab varied = fleet;
                for (int entity = 0; entity < size; entity++) {
                  varied = varied.with(entity, new Space.Hull(7));
                }
                assertThat(varied.spawn(world)).hasSize(size);
              });
        });
  }

  @Test
  void varyingOneEntityBeforeEachSpawn() {
    assertNearlyLinear(
        200,
        spawns -> {
          World world = Space.world();
          Prefab ship = Prefab.of(world, Space.fleet(world, 1));
          return bytesOf(
              () ->
                  Stream.iterate(ship, last -> last.with(0, new Space.Hull(7)))
                      .limit(spawns)
                      .forEach(varied -> varied.spawn(world)));
        });
  }

  @Test
  void aWarmSpawnerMakesNoGarbageUpToItsLimit() {
    World world = Space.world();
    Space_ShipSpawner ships = Space_ShipSpawner.of(world);
    Runnable wave =
        () -> {
          ships.spawnBatch(131_072, (count, positions, hulls, cargo) -> {});
          world.update();
          world.clear();
          world.update();
        };
    wave.run();
    wave.run();

    assertThat(bytesOf(wave)).isLessThan(1_000);
  }

  @Test
  void subscribingAndClosing() {
    assertNearlyLinear(
        2_000,
        count -> {
          Observers observers = Space.world().observers();
          return bytesOf(
              () ->
                  IntStream.range(0, count)
                      .mapToObj(each -> observers.onSpawn(entity -> {}))
                      .toList()
                      .forEach(Subscription::close));
        });
  }

  @Test
  void aSystemAfterEachNewArchetype() {
    assertNearlyLinear(
        400,
        archetypes -> {
          World world = FlagsSchema.newWorld();
          Entity entity = world.spawn(new Flags.Count(0));
          SystemQuery system = SystemQuery.of("count", Flags.Count.class);
          long visited = 0;
          for (int step = 1; step <= archetypes; step++) {
            Flags.toggle(world, entity, Integer.numberOfTrailingZeros(step));
            world.update();
            FlagsSystems.count(world);
            Loop loop = system.begin(world);
            visited += loop.matches().length;
            loop.end();
          }
          assertThat(world.get(entity, Flags.Count.class).runs()).isEqualTo(archetypes);
          return visited;
        });
  }

  @Test
  void anEmptiedArchetypeIsVisitedInOrderWhenItFillsAgain() {
    World world = FlagsSchema.newWorld();
    Query all = world.query(Flags.Count.class);
    Random random = new Random(2);
    List<Entity> entities =
        Stream.generate(() -> world.spawn(new Flags.Count(0))).limit(5).toList();
    world.update();
    Snapshot start = world.snapshot();
    for (int step = 0; step < 3_000; step++) {
      Flags.toggle(world, entities.get(random.nextInt(5)), random.nextInt(9));
      world.update();
      if (step % 500 == 499) {
        world.restore(start);
      }
      World fresh = FlagsSchema.newWorld();
      if (step % 50 == 49) {
        fresh.restore(world.snapshot());
        assertThat(all.entities()).isEqualTo(fresh.query(Flags.Count.class).entities());
      }
      assertThat(all.size()).isEqualTo(5);
    }
  }

  private static long stepsToRelate(List<int[]> edges) {
    AtomicLong steps = new AtomicLong(edges.size());
    CycleCheck check = new CycleCheck(node -> steps.incrementAndGet() > 0);
    Graph graph = new Graph();
    for (int[] edge : edges) {
      if (graph.find(edge[0], edge[1]) == Graph.NONE) {
        assertThat(check.wouldCycle(graph, edge[0], edge[1])).isFalse();
        check.linking(edge[0], edge[1]);
        graph.link(edge[0], edge[1]);
      }
    }
    return steps.get();
  }

  static long bytesOf(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  private static void assertNearlyLinear(int size, IntToLongFunction cost) {
    long small = cost.applyAsLong(size);
    assertThat(cost.applyAsLong(10 * size)).isBetween(small, 15 * small);
  }
}
