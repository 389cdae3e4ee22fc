package dev.lanes.tests.world;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;

@Component
record Health(@Field(dtype = DType.INT16, defaultValue = "100") int points) {}
