package scenarios;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import org.jspecify.annotations.Nullable;

@Component(tracked = true)
record Health(@Field(dtype = DType.INT16) int points, @Nullable Entity attacker) {}
