package dev.lanes.tests.manual.change;

import dev.lanes.ecs.annotations.Component;

@Component
record Stats(int speed) {}
