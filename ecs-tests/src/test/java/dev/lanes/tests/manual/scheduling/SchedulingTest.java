package dev.lanes.tests.manual.scheduling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SchedulingTest {
  private final World world = GameSchema.newWorld();

  private final List<AnyWorld> polled = new ArrayList<>();
  private final Function<AnyWorld, Boolean> keys = polled::add;
  private double drawnAt = -1;

  @Test
  void eachGroupTicksAtItsOwnRate() {
    Entity ship = world.spawn(new Position(0, 0), new Velocity(60, 0), new Gun(0));
    Group physics = frame(2.5 / 60);

    assertThat(polled).containsExactly(world);
    assertThat(physics.ticks()).isEqualTo(2);
    assertThat(drawnAt).isBetween(0.49, 0.51);
    assertThat(world.get(ship, Position.class).x()).isBetween(1.99f, 2.01f);
    assertThat(world.get(ship, Gun.class)).isEqualTo(new Gun(1));
    assertThat(world.sources(ship, FiredBy.class)).hasSize(1);
  }

  @Test
  void usesLetsASystemWithAResourceOverlap() {
    world.setResource(NavMesh.class, new NavMesh());
    Entity hunter = world.spawn(new Target(world.spawn(new Position(3, 4))), new Velocity(0, 0));
    world.update();
    Group ai =
        new Schedule(world).fixed("ai", 10).add(BrainSystems.chaseJob(), BrainSystems.thinkJob());
    ai.tick();

    assertThat(ai.stages()).hasSize(1);
    assertThat(world.get(hunter, Velocity.class)).isEqualTo(new Velocity(3, 4));
  }

  @Test
  void aFrameOfNoTimeOnAnEmptyWorldRunsOnlyTheInput() {
    assertThat(frame(0).ticks()).isZero();
    assertThat(polled).containsExactly(world);
    assertThat(drawnAt).isZero();
  }

  @Test
  void aLongFrameOnDefaultsStopsAtTheCap() {
    Entity ship = world.spawnDefaults(Position.class, Velocity.class, Gun.class, Target.class);

    assertThat(frame(3600).ticks()).isEqualTo(5);
    assertThat(world.get(ship, Position.class)).isEqualTo(new Position(0, 0));
    assertThat(world.sources(ship, FiredBy.class)).hasSize(1);
  }

  @Test
  void droppedTimeChangesTheOrderOfFixedGroups() {
    assertThat(ticksOfOneSecond(60)).isEqualTo("pppppApppppA");
    assertThat(ticksOfOneSecond(2)).isEqualTo("pppppApppppA");
    assertThat(ticksOfOneSecond(1)).isEqualTo("ApppppA");
  }

  @Test
  void aHunterKeepsItsCourseIfItsPreyIsNullGoneOrNowhere() {
    world.setResource(NavMesh.class, new NavMesh());
    Entity gone = world.spawn(new Position(3, 4));
    Velocity course = new Velocity(1, 2);
    Entity idle = world.spawn(course);
    world.addDefault(idle, Target.class);
    Entity late = world.spawn(new Target(gone), course);
    Entity lost = world.spawn(new Target(world.spawn()), course);
    world.despawn(gone);
    world.update();
    world.spawn(new Position(5, 6)); // takes the slot of the one that is gone
    world.update();

    BrainSystems.chase(world);

    assertThat(List.of(idle, late, lost))
        .extracting(hunter -> world.get(hunter, Velocity.class))
        .containsOnly(course);
  }

  @Test
  void theShotOfADespawnedShipHasNoEdge() {
    Entity ship = world.spawnDefaults(Position.class, Gun.class);
    world.update();
    world.despawn(ship);

    WeaponsSystems.fire(world);
    world.update();

    assertThat(world.query(Shot.class).size()).isEqualTo(1);
    assertThat(world.links(FiredBy.class).size()).isZero();
  }

  @Test
  void anEmptyWorldFiresNothing() {
    WeaponsSystems.fire(world);

    assertThat(world.size()).isZero();
  }

  @Test
  void anExceptionEndsTheTickAfterItsStage() {
    List<String> ran = new ArrayList<>();
    Job.Body failing =
        (w, dt) -> {
          throw new IllegalStateException();
        };
    Group group =
        new Schedule(world)
            .fixed("ai", 10)
            .add(
                Job.of("first", (w, dt) -> ran.add("first")).writes(Position.class),
                Job.of("second", (w, dt) -> ran.add("second")).writes(Position.class),
                Job.of("third", failing).writes(Gun.class));

    assertThatThrownBy(group::tick).isInstanceOf(IllegalStateException.class);

    assertThat(group.stages()).containsExactly(List.of("first", "third"), List.of("second"));
    assertThat(ran).containsExactly("first");
  }

  private String ticksOfOneSecond(int frames) {
    StringBuilder ticks = new StringBuilder();
    Schedule schedule = new Schedule(world);
    schedule.fixed("physics", 10).add(Job.of("p", (w, dt) -> ticks.append('p')));
    schedule.fixed("ai", 2).add(Job.of("A", (w, dt) -> ticks.append('A')));
    for (int frame = 0; frame < frames; frame++) {
      schedule.advance(1.0 / frames);
    }
    return ticks.toString();
  }

  private Group frame(double secondsSinceLastFrame) {
    Schedule schedule = new Schedule(world);
    schedule.everyFrame("input").add(Job.of("keys", (w, dt) -> keys.apply(w)));
    Group physics =
        schedule.fixed("physics", 60).add(PhysicsSystems.moveJob(), WeaponsSystems.fireJob());
    schedule.fixed("ai", 10).add(BrainSystems.thinkJob());

    schedule.advance(secondsSinceLastFrame);
    draw(world, physics.interpolation());
    return physics;
  }

  private void draw(World drawn, double interpolation) {
    assertThat(drawn).isSameAs(world);
    drawnAt = interpolation;
  }
}
