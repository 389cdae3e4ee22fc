package dev.lanes.tests.manual.fields;

import dev.lanes.ecs.annotations.Schema;

@Schema(components = {Position.class, Motion.class, Health.class})
interface Game {}
