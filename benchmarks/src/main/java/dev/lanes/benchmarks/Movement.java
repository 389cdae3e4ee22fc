package dev.lanes.benchmarks;

import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;
import org.jspecify.annotations.Nullable;

/** The measured systems. */
final class Movement {
  private Movement() {}

  @ForEach(without = Frozen.class)
  static void refs(PositionRef position, VelocityView velocity, float dt) {
    position.setX(position.x() + velocity.value(0) * dt);
    position.setY(position.y() + velocity.value(1) * dt);
  }

  @ForEach(without = Frozen.class)
  static Position records(Position position, VelocityView velocity, float dt) {
    return new Position(
        position.x() + velocity.value(0) * dt, position.y() + velocity.value(1) * dt);
  }

  @ForEach(without = Frozen.class)
  static void maybe(PositionRef position, @Maybe @Nullable VelocityView velocity, float dt) {
    if (velocity != null) {
      refs(position, velocity, dt);
    }
  }
}
