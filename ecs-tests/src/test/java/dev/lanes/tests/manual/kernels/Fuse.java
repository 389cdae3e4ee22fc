package dev.lanes.tests.manual.kernels;

import dev.lanes.ecs.annotations.Component;

@Component
record Fuse(float left) {}
