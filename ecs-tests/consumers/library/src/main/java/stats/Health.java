package stats;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;

/** A component from a jar. */
@Component
public record Health(@Field(dtype = DType.INT16, defaultValue = "100") int points) {}
