package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.Branchless;
import dev.lanes.ecs.annotations.ForEach;

final class Walls {
  @ForEach
  static void bounce(PositionView position, VelocityRef velocity) {
    float outside = Branchless.isPositive(Math.abs(position.x()) - 50);
    velocity.setX(Branchless.select(outside, -velocity.x(), velocity.x()));
  }
}
