package dev.lanes.tests.manual.worlds;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {
      Position.class,
      Velocity.class,
      Health.class,
      Shot.class,
      Body.class,
      Score.class
    })
interface Game {}
