package dev.lanes.tests.manual.finding;

import dev.lanes.ecs.annotations.Component;

@Component
record Health(int hp) {}
