package arena;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {
      Position.class,
      Velocity.class,
      Health.class,
      Body.class,
      Gear.class,
      Frozen.class,
      Score.class,
      Label.class
    },
    relations = ChildOf.class)
interface Open {}
