package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;

final class Spatial {
  @ForEach(changed = Position.class)
  static void index(Entity entity, PositionView position, Grid grid) {
    grid.put(entity, position.x(), position.y());
  }
}
