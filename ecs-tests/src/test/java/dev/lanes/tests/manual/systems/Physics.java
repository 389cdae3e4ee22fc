package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.annotations.ForEach;

final class Physics {
  @ForEach(without = Frozen.class)
  static void move(PositionRef position, VelocityView velocity, float dt) {
    position.setX(position.x() + velocity.x() * dt);
    position.setY(position.y() + velocity.y() * dt);
  }
}
