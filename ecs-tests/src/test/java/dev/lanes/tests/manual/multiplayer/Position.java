package dev.lanes.tests.manual.multiplayer;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
