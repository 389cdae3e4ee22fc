package dev.lanes.tests.bulk;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;

@Component
record Floats(
    @Field(shape = 2) float[] a,
    @Field(shape = 2, layout = Layout.ROWS) float[] b,
    @Field(shape = {2, 2}) float[][] m) {}
