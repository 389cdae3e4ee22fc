package dev.lanes.tests.world;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;

@Component
record Holder(
    @Field(serializable = false) Object thing,
    @Field(shape = 2, layout = Layout.ROWS, serializable = false) Object[] more) {
  Holder(Object thing) {
    this(thing, new Object[] {thing, thing});
  }
}
