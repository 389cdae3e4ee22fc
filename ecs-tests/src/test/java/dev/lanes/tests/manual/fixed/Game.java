package dev.lanes.tests.manual.fixed;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {Position.class, Velocity.class, Score.class},
    maxEntities = 1000)
interface Game {}
