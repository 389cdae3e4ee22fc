package dev.lanes.demo.game;

import dev.lanes.ecs.annotations.ForEach;

/**
 * The systems that look at one ball at a time. Each method becomes a loop of the same name in the
 * generated {@code PhysicsSystems}. A ref writes to a component and a view only reads. Each also
 * becomes a SIMD kernel, and {@code vectorised} has the build fail if an edit loses that.
 */
final class Physics {
  private Physics() {}

  @ForEach(without = Static.class, vectorised = true)
  static void move(PositionRef position, VelocityView velocity, float dt) {
    position.setX(position.x() + velocity.x() * dt);
    position.setY(position.y() + velocity.y() * dt);
  }

  @ForEach(without = Static.class, vectorised = true)
  static void bounceOffWalls(PositionRef position, VelocityRef velocity, BodyView body) {
    float radius = body.radius();
    if (position.x() < radius) {
      position.setX(radius);
      velocity.setX(Math.abs(velocity.x()));
    } else if (position.x() > Arena.WIDTH - radius) {
      position.setX(Arena.WIDTH - radius);
      velocity.setX(-Math.abs(velocity.x()));
    }
    if (position.y() < radius) {
      position.setY(radius);
      velocity.setY(Math.abs(velocity.y()));
    } else if (position.y() > Arena.HEIGHT - radius) {
      position.setY(Arena.HEIGHT - radius);
      velocity.setY(-Math.abs(velocity.y()));
    }
  }

  @ForEach(vectorised = true)
  static void measureSpeed(VelocityRef velocity) {
    velocity.setSpeed(length(velocity.x(), velocity.y()));
  }

  /** Unlike {@code Math.hypot}, this gives the same bits on every JVM. */
  static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }
}
