package dev.lanes.tests.manual.languages;

import dev.lanes.ecs.annotations.Schema;

@Schema(components = Position.class, maxEntities = 1000)
interface Game {}
