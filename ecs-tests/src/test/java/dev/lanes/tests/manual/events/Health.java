package dev.lanes.tests.manual.events;

import dev.lanes.ecs.annotations.Component;

@Component
record Health(int hp) {}
