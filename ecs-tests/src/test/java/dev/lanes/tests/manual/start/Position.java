package dev.lanes.tests.manual.start;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
