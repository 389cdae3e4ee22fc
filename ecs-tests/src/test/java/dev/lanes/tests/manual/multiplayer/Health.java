package dev.lanes.tests.manual.multiplayer;

import dev.lanes.ecs.annotations.Component;

@Component
record Health(int points, int regrowth) {}
