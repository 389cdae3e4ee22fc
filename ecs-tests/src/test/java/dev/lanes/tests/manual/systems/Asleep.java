package dev.lanes.tests.manual.systems;

import dev.lanes.ecs.annotations.Component;

@Component(disables = true)
record Asleep() {}
