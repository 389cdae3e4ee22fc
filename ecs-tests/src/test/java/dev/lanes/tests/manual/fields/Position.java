package dev.lanes.tests.manual.fields;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
