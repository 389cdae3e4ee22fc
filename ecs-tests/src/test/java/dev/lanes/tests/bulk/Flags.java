package dev.lanes.tests.bulk;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;

@Component
record Flags(boolean visible, @Field(shape = 2, layout = Layout.ROWS) boolean[] blocked) {}
