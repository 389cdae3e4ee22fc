package dev.lanes.tests.manual.fixed;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Schema;

/** The page's components, and one whose fields can be null. */
@Schema(
    components = {Position.class, Velocity.class, Score.class, Hunt.Chase.class},
    maxEntities = 4)
interface Hunt {
  enum Pace {
    WALK,
    RUN
  }

  @Component
  record Chase(Entity prey, Pace pace) {}
}
