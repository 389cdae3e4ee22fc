package dev.lanes.tests.manual.fields;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;

@Component
record Health(@Field(dtype = DType.UINT8) int points) {}
