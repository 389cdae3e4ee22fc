package dev.lanes.tests.manual.start;

import dev.lanes.ecs.annotations.Schema;

@Schema(components = {Position.class, Velocity.class})
interface Game {}
