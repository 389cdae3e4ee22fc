package dev.lanes.tests.bulk;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;

@Component
record Counters(
    byte int8,
    short int16,
    int int32,
    long int64,
    @Field(dtype = DType.UINT8) int uint8,
    @Field(dtype = DType.UINT16) int uint16,
    @Field(dtype = DType.UINT32) long uint32) {}
