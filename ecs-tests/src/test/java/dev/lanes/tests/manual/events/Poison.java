package dev.lanes.tests.manual.events;

import dev.lanes.ecs.annotations.Component;

@Component
record Poison(int stacks) {}
