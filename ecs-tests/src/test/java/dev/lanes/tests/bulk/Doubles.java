package dev.lanes.tests.bulk;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;

@Component
record Doubles(
    @Field(shape = 2) double[] a,
    @Field(shape = 2, layout = Layout.ROWS) double[] b,
    @Field(shape = {2, 2}) double[][] m) {}
