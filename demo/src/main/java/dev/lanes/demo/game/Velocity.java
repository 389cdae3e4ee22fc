package dev.lanes.demo.game;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

/** Units a second. The speed follows from x and y, so saves leave it out. */
@Component
public record Velocity(float x, float y, @Field(serializable = false) float speed) {
  static Velocity of(float x, float y) {
    return new Velocity(x, y, Physics.length(x, y));
  }
}
