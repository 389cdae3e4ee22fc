package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.annotations.Component;

@Component
record Velocity(float x, float y) {}
