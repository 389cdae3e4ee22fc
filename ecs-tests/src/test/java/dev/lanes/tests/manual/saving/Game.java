package dev.lanes.tests.manual.saving;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {
      Position.class,
      Health.class,
      Sprite.class,
      Journal.class,
      Ship.class,
      Follow.class
    })
interface Game {}
