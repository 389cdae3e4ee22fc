package dev.lanes.tests.manual.start;

import dev.lanes.ecs.annotations.Component;

@Component
record Velocity(float x, float y) {}
