package dev.lanes.tests.manual.relations;

import dev.lanes.ecs.annotations.Component;

@Component
record Offset(float x, float y) {}
