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
      Diary.class,
      Ember.class,
      Clock.class
    },
    relations = ChildOf.class,
    events = Hit.class)
interface Parts {}
