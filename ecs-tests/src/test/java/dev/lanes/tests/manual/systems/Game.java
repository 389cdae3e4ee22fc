package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {
      Position.class,
      Velocity.class,
      Frozen.class,
      Asleep.class,
      Burning.class,
      Sprite.class
    })
interface Game {}
