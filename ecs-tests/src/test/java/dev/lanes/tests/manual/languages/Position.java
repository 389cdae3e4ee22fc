package dev.lanes.tests.manual.languages;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
