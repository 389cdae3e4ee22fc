package dev.lanes.tests.world;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import java.util.List;

/** A field of each dtype, at its own width and narrowed. */
@Component
record Everything(
    boolean flag,
    byte int8,
    short int16,
    int int32,
    long int64,
    @Field(dtype = DType.INT8) int narrow8,
    @Field(dtype = DType.INT16) long narrow16,
    @Field(dtype = DType.INT32) long narrow32,
    @Field(dtype = DType.UINT8) short uint8,
    @Field(dtype = DType.UINT16) int uint16,
    @Field(dtype = DType.UINT32) long uint32,
    float float32,
    double float64,
    @Field(dtype = DType.FLOAT32) double rounded,
    String text,
    Thread.State state,
    Entity target,
    @Field(dtype = DType.ENTITY) long owner,
    @Field(serializable = false) List<String> notes) {}
