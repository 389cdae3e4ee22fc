package dev.lanes.tests.manual.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.annotations.Uses;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

@Component
record Position(float x, float y) {}

@Component
record Velocity(float x, float y) {}

@Component
record Gun(float reload) {}

@Component
record Shot() {}

@Component
record Target(Entity entity) {}

@Relation
record FiredBy() {}

@Schema(
    components = {Position.class, Velocity.class, Gun.class, Shot.class, Target.class},
    relations = FiredBy.class)
interface Game {}

final class Physics {
  @ForEach
  static void move(PositionRef position, VelocityView velocity, float dt) {
    position.setX(position.x() + velocity.x() * dt);
    position.setY(position.y() + velocity.y() * dt);
  }
}

final class Weapons {
  @ForEach(parallel = true)
  static void fire(Entity ship, PositionView at, GunRef gun, Commands commands) {
    if (gun.reload() <= 0) {
      gun.setReload(1);
      Commands.Token shot = commands.spawn(new Position(at.x(), at.y()), new Shot());
      commands.relate(shot, new FiredBy(), ship);
    }
  }
}

final class NavMesh {
  Velocity towards(float x, float y) {
    return new Velocity(x, y);
  }
}

final class Brain {
  @ForEach
  static void think(GunRef gun, float dt) {
    gun.setReload(gun.reload() - dt);
  }

  @ForEach
  @Uses(reads = {Position.class, NavMesh.class})
  static void chase(
      Target target, VelocityRef velocity, PositionAccess positions, @Res NavMesh mesh) {
    velocity.set(mesh.towards(positions.x(target.entity()), positions.y(target.entity())));
  }
}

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
