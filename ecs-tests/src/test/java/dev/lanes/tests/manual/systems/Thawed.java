package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;
import java.util.List;

final class Thawed {
  @ForEach(changed = Position.class, without = Frozen.class)
  static void list(Entity entity, PositionView position, List<Entity> seen) {
    seen.add(entity);
  }
}
