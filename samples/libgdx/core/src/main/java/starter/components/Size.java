package starter.components;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

/** The size of an entity's sprite and of its body, in metres. */
@Component
public record Size(
    @Field(defaultValue = "1") float width, @Field(defaultValue = "1") float height) {}
