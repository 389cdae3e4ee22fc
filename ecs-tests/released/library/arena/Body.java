package arena;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;

@Component
public record Body(
    Vec2 size,
    @Field(
            shape = {2, 2},
            defaultValue = "1")
        float[][] pose,
    @Field(shape = 3, layout = Layout.ROWS) int[] bag,
    @Field(defaultValue = "\"CALM\"") Mood mood,
    Entity target) {}
