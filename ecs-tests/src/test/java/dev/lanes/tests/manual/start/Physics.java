package dev.lanes.tests.manual.start;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;

final class Physics {
  @ForEach
  static void move(PositionRef position, VelocityView velocity, float dt) {
    position.setX(position.x() + velocity.x() * dt);
    position.setY(position.y() + velocity.y() * dt);
  }

  @ForEach
  static void leave(Entity entity, PositionView position, World world) {
    if (position.x() > 100) {
      world.despawn(entity);
    }
  }
}
