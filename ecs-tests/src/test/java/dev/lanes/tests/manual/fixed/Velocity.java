package dev.lanes.tests.manual.fixed;

import dev.lanes.ecs.annotations.Component;

@Component
record Velocity(float x, float y) {}
