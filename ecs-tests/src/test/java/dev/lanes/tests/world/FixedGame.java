package dev.lanes.tests.world;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Schema;

/** Small, so that random calls fill it and reuse its slots. */
@Schema(
    maxEntities = 13,
    components = {
      Ties.Score.class,
      Position.class,
      Motion.class,
      Health.class,
      FixedGame.Mood.class,
      Frozen.class
    })
interface FixedGame {
  @Component
  record Mood(Thread.State state, long since) {}
}
