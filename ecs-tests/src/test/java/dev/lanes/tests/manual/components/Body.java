package dev.lanes.tests.manual.components;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;

@Component
record Body(
    Vec2 position,
    @Field(shape = {2, 3}) float[][] pose,
    @Field(dtype = DType.INT16, defaultValue = "100") int health,
    @Field(shape = 64, layout = Layout.ROWS) int[] inventory,
    @Field(serializable = false) float speed,
    Entity target) {}
