package dev.lanes.tests.manual.relations;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
