package dev.lanes.tests.manual.multiplayer;

import dev.lanes.ecs.annotations.Schema;

@Schema(components = {Position.class, Follows.class, Health.class})
interface Game {}
