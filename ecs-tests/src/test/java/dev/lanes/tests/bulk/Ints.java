package dev.lanes.tests.bulk;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;

@Component
record Ints(
    @Field(shape = 2, dtype = DType.INT16) int[] a,
    @Field(shape = 2, dtype = DType.UINT16, layout = Layout.ROWS) int[] b,
    @Field(shape = {2, 2}) int[][] m) {}
