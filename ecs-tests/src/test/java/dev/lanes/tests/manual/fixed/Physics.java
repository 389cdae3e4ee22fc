package dev.lanes.tests.manual.fixed;

import dev.lanes.ecs.annotations.ForEach;

final class Physics {
  @ForEach
  static void move(PositionRef position, VelocityView velocity, float dt) {
    position.setX(position.x() + velocity.x() * dt);
    position.setY(position.y() + velocity.y() * dt);
  }
}
