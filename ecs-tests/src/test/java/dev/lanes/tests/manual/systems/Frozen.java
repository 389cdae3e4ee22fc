package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.annotations.Component;

@Component
record Frozen() {}
