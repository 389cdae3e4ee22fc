package dev.lanes.tests.bulk;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
