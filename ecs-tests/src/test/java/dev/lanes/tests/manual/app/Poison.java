package dev.lanes.tests.manual.app;

import dev.lanes.ecs.annotations.Component;

@Component
record Poison(int damage) {}
