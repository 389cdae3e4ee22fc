package scenarios;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {
      Position.class,
      Velocity.class,
      Health.class,
      Poison.class,
      Asleep.class,
      Badge.class,
      Clock.class
    },
    events = Hit.class,
    maxEntities = 512)
interface Bounded {}
