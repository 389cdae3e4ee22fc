package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.tests.game.Village.Clock;
import dev.lanes.tests.game.Village.Hp;
import dev.lanes.tests.game.Village.OnBoth;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

class PauseTest {
  @ForEach
  static void age(Village_ClockRef clock) {
    clock.setHour(clock.hour() + 1);
  }

  @ForEach
  static void heal(Village_HpRef hp) {
    hp.setPoints(hp.points() + 1);
  }

  @OnBoth
  void aPausedGroupIsOwedNoTime(AnyWorld world) {
    AtomicBoolean isOn = new AtomicBoolean(true);
    Schedule schedule = new Schedule(world);
    Group play = schedule.fixed("play", 10).when(isOn::get).add(PauseTestSystems.ageJob());
    schedule.advance(0.15);
    isOn.set(false);
    schedule.advance(9.03);
    play.tick();
    assertThat(play.interpolation()).isCloseTo(0.5, within(1e-6));
    isOn.set(true);
    schedule.advance(0.05);
    assertThat(play.ticks()).isEqualTo(2);
    assertThat(Village_ClockAccess.of(world).ref().hour()).isEqualTo(2);
  }

  @OnBoth
  void aPauseWithinAFrameDropsTheRestOfIt(AnyWorld world) {
    Village_ClockAccess clock = Village_ClockAccess.of(world);
    Schedule schedule = new Schedule(world);
    schedule.fixed("play", 10).when(() -> clock.hour() != 2).add(PauseTestSystems.ageJob());
    schedule.advance(0.4);
    assertThat(clock.hour()).isEqualTo(2);
    age(clock.ref());
    schedule.advance(0);
    assertThat(clock.hour()).isEqualTo(3);
  }

  @OnBoth
  void aConditionalJobKeepsItsAccessAndSeesEarlierStages(AnyWorld world) {
    Entity hero = world.spawn(new Hp(0));
    world.update();
    Village_ClockAccess clock = Village_ClockAccess.of(world);
    Group free =
        new Schedule(world)
            .fixed("free", 60)
            .add(PauseTestSystems.ageJob(), PauseTestSystems.healJob().when(() -> true));
    assertThat(free.stages()).hasSize(1);

    Job heal =
        PauseTestSystems.healJob()
            .when(() -> clock.hour() % 2 == 0)
            .when(() -> clock.hour() % 3 == 0)
            .reads(Clock.class);
    Group play =
        new Schedule(world)
            .fixed("play", 60)
            .add(
                PauseTestSystems.ageJob(),
                heal,
                Job.of("never", (any, dt) -> world.clear()).when(() -> false));
    IntStream.range(0, 12).forEach(tick -> play.tick());
    assertThat(world.get(hero, Hp.class)).isEqualTo(new Hp(2));
  }
}
