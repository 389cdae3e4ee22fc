package arena;

import dev.lanes.ecs.Branchless;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;
import dev.lanes.ecs.annotations.Uses;

public final class Motion {
  private Motion() {}

  @ForEach(without = Frozen.class)
  public static void move(PositionRef position, VelocityView velocity, float dt) {
    position.setX(position.x() + velocity.x() * dt);
    position.setY(position.y() + velocity.y() * dt);
  }

  @ForEach
  public static Velocity drag(Velocity velocity, @Maybe Body body) {
    float kept = body == null ? 0.99f : 1 - body.size().x() / 64;
    return new Velocity(velocity.x() * kept, velocity.y() * kept);
  }

  @ForEach(parallel = true)
  public static void bounce(PositionView position, VelocityRef velocity) {
    float outside = Branchless.isPositive(Math.abs(position.x()) - 50);
    velocity.setX(Branchless.select(outside, -velocity.x(), velocity.x()));
  }

  @ForEach
  @Uses(reads = Position.class)
  public static void chase(BodyRef body, PositionAccess positions, @Maybe VelocityRef velocity) {
    Entity target = body.target();
    if (target != null && positions.has(target)) {
      body.setPose(1, 0, positions.x(target));
      if (velocity != null) {
        velocity.setY(velocity.y() + positions.y(target) / 100);
      }
    }
  }
}
