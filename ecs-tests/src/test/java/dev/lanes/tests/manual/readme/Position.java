package dev.lanes.tests.manual.readme;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
