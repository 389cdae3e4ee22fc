package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Uses;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.tests.game.Space.ChildOf;
import dev.lanes.tests.game.Space.Hull;
import dev.lanes.tests.game.Space.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
  private final World world = Space.world();
  private final Schedule schedule = new Schedule(world);
  private final List<String> log = new ArrayList<>();

  @ForEach
  static void withWorld(Space_HullView hull, World world) {}

  @ForEach
  static void withResource(Space_HullView hull, @Res StringBuilder text) {}

  @ForEach
  void withReceiver(Space_HullView hull) {}

  @ForEach
  @Uses(reads = Position.class)
  static void declared(
      Entity entity, World world, @Res StringBuilder text, double dt, String suffix) {
    text.append(world.get(entity, Position.class).x() + dt).append(suffix);
  }

  @ForEach(with = ChildOf.class)
  @Uses(reads = Position.class)
  static void follow(
      Entity child,
      Links<ChildOf> parents,
      Space_PositionAccess positions,
      Space_HullAccess hulls) {
    hulls.setHp(child, (int) positions.x(parents.target(child)));
  }

  @Test
  void accessorsAndLinksAreSuppliedAndCountAsDeclared() {
    List<Entity> fleet = Space.fleet(world, 3);
    world.relate(fleet.get(0), new ChildOf(), fleet.get(2));
    world.update();
    Group group =
        schedule
            .everyFrame("all")
            .add(
                ScheduleTestSystems.followJob(),
                logging("a").reads(Position.class, ChildOf.class),
                logging("b").reads(Hull.class),
                logging("c").writes(ChildOf.class));

    schedule.advance(0);

    assertThat(world.get(fleet.get(0), Hull.class).hp()).isEqualTo(2);
    assertThat(group.stages()).hasToString("[[ScheduleTest.follow, a], [b, c]]");
  }

  @Test
  void systemsShareStagesUnlessTheyConflictOrMayReachMore() {
    Group group =
        schedule
            .everyFrame("all")
            .add(
                BattleSystems.driftJob(),
                BattleSystems.collideJob(),
                BattleSystems.wearJob(),
                ScheduleTestSystems.declaredJob("!"),
                BattleSystems.tallyJob(),
                ScheduleTestSystems.withWorldJob(),
                ScheduleTestSystems.withResourceJob(),
                ScheduleTestSystems.withReceiverJob(this),
                BattleSystems.wearJob());

    assertThat(group.stages().toString().replaceAll("\\w+\\.", ""))
        .isEqualTo(
            "[[drift, wear], [collide, declared], [tally], [withWorld], [withResource], [withReceiver], [wear]]");
  }

  @Test
  void jobsGetTheStepTheirArgumentsAndResources() {
    Space.fleet(world, 1);
    world.setResource(StringBuilder.class, new StringBuilder());
    schedule.fixed("ten", 10).add(ScheduleTestSystems.declaredJob("!"));

    schedule.advance(0.25);

    assertThat(world.resource(StringBuilder.class)).hasToString("0.1!0.1!");
    assertThat(schedule.timings())
        .singleElement()
        .satisfies(
            timing -> {
              assertThat(List.of(timing.group(), timing.job(), timing.runs()))
                  .isEqualTo(List.of("ten", "ScheduleTest.declared", 2L));
              assertThat(timing.totalNanos())
                  .isGreaterThanOrEqualTo(timing.lastNanos())
                  .isPositive();
            });
  }

  @Test
  void jobsOfOneStageRunAtOnce() {
    world.setThreads(2, task -> new Thread(task).start());
    CyclicBarrier both = new CyclicBarrier(2);
    Job.Body meets = (same, dt) -> ParallelTest.meet(both);
    Group group =
        schedule
            .everyFrame("pair")
            .add(Job.of("a", meets).reads(Hull.class), Job.of("b", meets).reads(Hull.class));

    schedule.advance(0);

    assertThat(group.ticks()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 7, 60, 144})
  void fixedGroupsTakeTheSameTurnsAtAnyFrameRate(int frames) {
    schedule.fixed("fast", 6).maxCatchUp(6).add(logging("f"));
    schedule.fixed("slow", 2).add(logging("S"));

    IntStream.range(0, frames).forEach(frame -> schedule.advance(1.0 / frames));

    assertThat(String.join("", log)).isEqualTo("fffSfffS");
  }

  @Test
  void catchingUpIsCappedAndKeepsTheFraction() {
    schedule.everyFrame("input").add(logging("<"));
    Group physics = schedule.fixed("physics", 10).maxCatchUp(3).add(logging("p"));
    schedule.everyFrame("draw").add(logging(">"));

    schedule.advance(100.025);
    assertThat(physics.interpolation()).isCloseTo(0.25, within(1e-9));
    schedule.advance(0.05);
    schedule.advance(0.05);

    assertThat(String.join("", log)).isEqualTo("<ppp><><p>");
    assertRefused(() -> schedule.advance(Double.NaN), "Pass a number from 0");
    assertRefused(() -> schedule.fixed("never", 0), "above 0");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void failedJobsLoseOnlyTheirOwnCommandsAndTheRestOfTheFrame(int threads) {
    world.setThreads(threads);
    Space.fleet(world, 1);
    AtomicBoolean fails = new AtomicBoolean(true);
    Job.Body spawns =
        (same, dt) -> ParallelTestSystems.each(same, (entity, commands) -> commands.spawn());
    Job.Body faulty =
        (same, dt) -> {
          if (fails.getAndSet(false)) {
            spawns.run(same, dt);
            throw new IOException("disk");
          }
        };
    schedule
        .everyFrame("frame")
        .add(Job.of("faulty", faulty).reads(), Job.of("fine", spawns).reads(), logging("end"));

    assertThatThrownBy(() -> schedule.advance(0))
        .hasMessageContaining("faulty failed")
        .hasCauseInstanceOf(IOException.class);
    assertThat(world.size()).isEqualTo(2);
    assertThat(log).isEmpty();
    schedule.advance(0);

    assertThat(world.query().size()).isEqualTo(3);
    assertThat(log).containsExactly("end");
  }

  private Job logging(String name) {
    return Job.of(name, (same, dt) -> log.add(name));
  }
}
