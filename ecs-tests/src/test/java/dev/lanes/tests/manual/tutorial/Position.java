package dev.lanes.tests.manual.tutorial;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
