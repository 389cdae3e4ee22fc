package dev.lanes.tests.world;

import dev.lanes.ecs.annotations.Component;

@Component
record Frozen() {}
