package dev.lanes.tests.manual.readme;

import dev.lanes.ecs.annotations.Component;

@Component
record Velocity(float x, float y) {}
