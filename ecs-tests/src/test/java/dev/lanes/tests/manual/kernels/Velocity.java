package dev.lanes.tests.manual.kernels;

import dev.lanes.ecs.annotations.Component;

@Component
record Velocity(float x, float y) {}
