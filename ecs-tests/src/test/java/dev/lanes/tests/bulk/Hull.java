package dev.lanes.tests.bulk;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;

@Component
record Hull(
    Point min,
    @Field(shape = 3) Point[] corners,
    @Field(shape = 2, layout = Layout.ROWS) Point[] anchors,
    @Field(shape = {2, 3}) float[][] wide,
    @Field(
            shape = {2, 2, 2},
            layout = Layout.ROWS)
        float[][][] cube,
    String label) {
  record Point(float x, float y) {}
}
