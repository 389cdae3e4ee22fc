package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.annotations.Component;

@Component(sparse = true)
record Burning(float rate) {}
