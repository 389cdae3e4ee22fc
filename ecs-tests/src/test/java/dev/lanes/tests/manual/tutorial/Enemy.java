package dev.lanes.tests.manual.tutorial;

import dev.lanes.ecs.annotations.Component;

@Component
record Enemy(int hp) {}
