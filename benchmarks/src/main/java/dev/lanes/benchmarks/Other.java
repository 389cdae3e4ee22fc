package dev.lanes.benchmarks;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;
import org.jspecify.annotations.Nullable;

/** Systems that share the measured ones' refs and runtime code, as a game's others would. */
final class Other {
  private Other() {}

  @ForEach
  static void drag(VelocityRef velocity, float keep) {
    for (int axis = 0; axis < 2; axis++) {
      velocity.setValue(axis, velocity.value(axis) * keep);
    }
  }

  @ForEach
  static void bounce(PositionView position, VelocityRef velocity) {
    if (Math.abs(position.x()) > 50) {
      velocity.setValue(0, -velocity.value(0));
    }
  }

  @ForEach
  static Position wrap(Position position) {
    return new Position(position.x() % 100, position.y() % 100);
  }

  @ForEach
  static void heal(HealthRef health, @Maybe @Nullable FrozenView frozen) {
    health.setPoints((health.points() + (frozen == null ? 2 : 1)) % 100);
  }

  @ForEach
  static void freeze(Entity entity, HealthView health, World world) {
    if (health.points() == 0 && !world.tryAdd(entity, new Frozen())) {
      world.remove(entity, Frozen.class);
    }
  }
}
