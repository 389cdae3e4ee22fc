package dev.lanes.tests.manual.fixed;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
