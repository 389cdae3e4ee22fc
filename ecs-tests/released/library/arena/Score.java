package arena;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

@Component(singleton = true)
public record Score(long points, @Field(defaultValue = "3") int lives) {}
