package dev.lanes.tests.manual.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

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

  private double drawnAt = -1;

  @Test
  void eachGroupTicksAtItsOwnRate() {
    List<AnyWorld> polled = new ArrayList<>();
    Function<AnyWorld, Boolean> keys = polled::add;
    Entity ship = world.spawn(new Position(0, 0), new Velocity(60, 0), new Gun(0));
    double secondsSinceLastFrame = 2.5 / 60;
    Schedule schedule = new Schedule(world);
    schedule.everyFrame("input").add(Job.of("keys", (w, dt) -> keys.apply(w)));
    Group physics =
        schedule.fixed("physics", 60).add(PhysicsSystems.moveJob(), WeaponsSystems.fireJob());
    schedule.fixed("ai", 10).add(BrainSystems.thinkJob());

    schedule.advance(secondsSinceLastFrame);
    draw(world, physics.interpolation());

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

  private void draw(World drawn, double interpolation) {
    assertThat(drawn).isSameAs(world);
    drawnAt = interpolation;
  }
}
