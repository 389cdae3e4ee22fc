package dev.lanes.tests.bulk;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;

@Component
record Longs(
    @Field(shape = 2, layout = Layout.ROWS) long[] a,
    @Field(shape = 2, dtype = DType.UINT32) long[] b,
    @Field(shape = {2, 2}) long[][] m) {}
