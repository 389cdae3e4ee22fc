package dev.lanes.tests.manual.saving;

import dev.lanes.ecs.annotations.Component;

@Component
record Health(int points) {}
