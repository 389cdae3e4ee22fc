package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.SortedQuery;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.tests.game.Space.Asleep;
import dev.lanes.tests.game.Space.Cargo;
import dev.lanes.tests.game.Space.ChildOf;
import dev.lanes.tests.game.Space.Hull;
import dev.lanes.tests.game.Space.Position;
import dev.lanes.tests.game.Space.Score;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelTest {
  private final ExecutorService pool = Executors.newCachedThreadPool();
  private final World world = Space.world();

  @ForEach(parallel = true)
  static void each(Entity entity, Commands commands, BiConsumer<Entity, Commands> body) {
    body.accept(entity, commands);
  }

  @ForEach(parallel = true)
  static void checked(Space_HullView hull) throws IOException {
    throw new IOException("row " + hull.hp());
  }

  @AfterEach
  void stop() {
    pool.shutdownNow();
  }

  @Test
  void oneThreadAndManyGiveTheSameHandlesAndBytes() throws SaveException {
    AtomicInteger handedOver = new AtomicInteger();
    Executor counting =
        task -> {
          handedOver.incrementAndGet();
          pool.execute(task);
        };
    for (int seed = 0; seed < 40; seed++) {
      byte[] alone = battle(seed, 1, pool, false);

      assertThat(battle(seed, 1, pool, true)).as("scheduled, seed %d", seed).isEqualTo(alone);
      assertThat(battle(seed, 2 + seed % 7, counting, seed % 2 == 0))
          .as("seed %d", seed)
          .isEqualTo(alone);
    }
    assertThat(handedOver).hasValueGreaterThan(40 * 8);
  }

  @Test
  void rowsRunOnSeveralThreadsAndEachOnce() {
    List<Entity> fleet = Space.fleet(world, 1000);
    world.setThreads(2, pool);
    CyclicBarrier both = new CyclicBarrier(2);
    List<Entity> seen = Collections.synchronizedList(new ArrayList<>());

    ParallelTestSystems.each(
        world,
        (entity, commands) -> {
          seen.add(entity);
          if (entity.index() % 999 == 0) {
            meet(both);
          }
        });

    assertThat(new TreeSet<>(seen)).containsExactlyElementsOf(fleet).hasSameSizeAs(seen);
  }

  @Test
  void executorsThatRefuseOrNeverRunCannotBlock() {
    for (Executor useless :
        List.<Executor>of(
            task -> {},
            task -> {
              throw new RejectedExecutionException();
            })) {
      World fresh = Space.world();
      Space.fleet(fresh, 500);
      fresh.setThreads(4, useless);
      ParallelTestSystems.each(fresh, (entity, commands) -> commands.despawn(entity));
      assertThat(fresh.size()).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void exceptionsReachTheCallerAndDiscardTheCommands(int threads) {
    Space.fleet(world, 500);
    world.setThreads(threads, pool);

    assertRefused(
        () ->
            ParallelTestSystems.each(
                world,
                (entity, commands) -> {
                  commands.despawn(entity);
                  if (entity.index() == 400) {
                    world.despawn(entity);
                  }
                }),
        "Take a Commands parameter");
    assertThatThrownBy(() -> ParallelTestSystems.checked(world))
        .isInstanceOf(IOException.class)
        .hasMessage("row 0");
    ParallelTestSystems.each(world, (entity, commands) -> {});
    world.spawn();
    world.update();

    assertThat(world.size()).isEqualTo(501);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void systemsWithCommandsAreRefusedWithinParallelOnesOnAnyThread(int threads) {
    Space.fleet(world, 3);
    world.setThreads(threads, pool);
    Job.Body nests =
        (same, dt) ->
            ParallelTestSystems.each(
                same, (entity, commands) -> ParallelTestSystems.each(same, (inner, more) -> {}));
    Group group = new Schedule(world).fixed("nested", 1).add(Job.of("outer", nests).reads());

    assertRefused(group::tick, "called from a parallel one");
  }

  @Test
  void threadsMayShareSortedQueries() {
    Space.fleet(world, 50_000);
    IntStream.range(0, 6).forEach(i -> world.spawn(new Asleep()));
    world.update();
    world.setThreads(4, pool);
    SortedQuery sorted = world.query(Asleep.class).sortedBy(entity -> -entity);
    List<Entity> expected = sorted.entities();
    AtomicInteger right = new AtomicInteger();

    ParallelTestSystems.each(
        world, (entity, commands) -> right.addAndGet(sorted.entities().equals(expected) ? 1 : 0));

    assertThat(right).hasValue(50_006);
  }

  @Test
  void commandsCopyAndCheckAtOnceAndTokensResolveAtTheMerge() {
    Space.fleet(world, 1);
    List<Commands.Token> tokens = new ArrayList<>();
    List<Commands> kept = new ArrayList<>();

    ParallelTestSystems.each(
        world,
        (entity, commands) -> {
          int[] slots = {1, 2};
          tokens.add(commands.spawn(new Cargo(slots, "")));
          slots[0] = 9;
          kept.add(commands);
          assertRefused(tokens.get(0)::entity, "not been merged");
          assertRefused(() -> commands.add(entity, new Hull(1 << 20)), "does not fit");
          assertRefused(() -> commands.spawn(new Asleep(), new Asleep()), "twice");
          assertRefused(() -> commands.spawn(new Score(0, null)), "is a singleton");
        });
    world.update();

    assertThat(world.get(tokens.get(0).entity(), Cargo.class).slots()).containsExactly(1, 2);
    assertRefused(() -> kept.get(0).spawn(), "after their system ended");
  }

  static void meet(CyclicBarrier barrier) {
    assertThatCode(() -> barrier.await(60, TimeUnit.SECONDS)).doesNotThrowAnyException();
  }

  private static byte[] battle(int seed, int threads, Executor executor, boolean scheduled)
      throws SaveException {
    World world = Space.world();
    world.setThreads(threads, executor);
    Random random = new Random(seed);
    for (int i = 0; i < 300; i++) {
      world.spawn(
          new Position(random.nextFloat(1000), 0),
          random.nextBoolean() ? new Hull(random.nextInt(99)) : new Asleep());
    }
    world.update();
    Group group =
        new Schedule(world)
            .fixed("battle", 4)
            .add(
                BattleSystems.driftJob(),
                BattleSystems.collideJob(),
                BattleSystems.wearJob(),
                BattleSystems.tallyJob());
    for (int tick = 0; tick < 8; tick++) {
      if (scheduled) {
        group.tick();
      } else {
        BattleSystems.drift(world, 0.25f);
        BattleSystems.collide(world);
        BattleSystems.wear(world);
        BattleSystems.tally(world);
        world.update();
      }
    }
    assertThat(world.links(ChildOf.class).size()).isGreaterThan(20);
    return Saves.toBytes(world);
  }
}
