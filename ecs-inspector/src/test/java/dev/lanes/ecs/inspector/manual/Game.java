package dev.lanes.ecs.inspector.manual;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Schema;

@Schema(components = {Game.Position.class, Game.Body.class})
interface Game {
  @Component
  record Position(float x, float y) {}

  @Component
  record Body(float radius, int rgb) {}
}
