package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.Entity;
import java.util.Map;

record Grid(Map<Entity, Position> cells) {
  void put(Entity entity, float x, float y) {
    cells.put(entity, new Position(x, y));
  }
}
