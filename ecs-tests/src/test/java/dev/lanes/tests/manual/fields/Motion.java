package dev.lanes.tests.manual.fields;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

@Component
record Motion(@Field(shape = 2) float[] velocity) {}
