package dev.lanes.benchmarks;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

@Component
@SuppressWarnings("ArrayRecordComponent") // a shaped field, which the world copies
record Velocity(@Field(shape = 2) float[] value) {}
