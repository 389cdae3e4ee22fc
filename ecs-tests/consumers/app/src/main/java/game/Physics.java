package game;

import dev.lanes.ecs.annotations.ForEach;
import stats.HealthRef;

final class Physics {
  private Physics() {}

  @ForEach
  static void move(PositionRef position, VelocityView velocity, HealthRef health) {
    position.setX(position.x() + velocity.x());
    health.setPoints(health.points() - 1);
  }
}
