package dev.lanes.tests.manual.saving;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(float x, float y) {}
