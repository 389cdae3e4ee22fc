package dev.lanes.tests.manual.kernels;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;

final class Homing {
  @ForEach
  static void steer(PositionView at, VelocityRef velocity, float goalX, float goalY) {
    float dx = goalX - at.x();
    float dy = goalY - at.y();
    float distance = (float) Math.sqrt(dx * dx + dy * dy);
    if (distance > 1) {
      velocity.set(new Velocity(limit(dx / distance * 9), limit(dy / distance * 9)));
    }
  }

  static float limit(float speed) {
    return Math.max(-8, Math.min(8, speed));
  }

  @ForEach
  static void expire(Entity entity, FuseRef fuse, World world, float dt) {
    fuse.setLeft(fuse.left() - dt);
    if (fuse.left() <= 0) {
      world.despawn(entity);
    }
  }
}
