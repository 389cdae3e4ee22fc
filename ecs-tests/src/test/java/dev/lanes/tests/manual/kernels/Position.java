package dev.lanes.tests.manual.kernels;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
