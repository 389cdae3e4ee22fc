package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.annotations.Component;

@Component(tracked = true)
record Position(float x, float y) {}
