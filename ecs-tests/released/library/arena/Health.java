package arena;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

@Component
public record Health(@Field(defaultValue = "100") int points, double shield, boolean hurt) {}
