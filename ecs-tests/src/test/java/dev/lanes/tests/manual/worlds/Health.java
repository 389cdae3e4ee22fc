package dev.lanes.tests.manual.worlds;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

@Component
record Health(@Field(defaultValue = "100") int points) {}
