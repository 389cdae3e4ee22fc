package depot;

import dev.lanes.ecs.annotations.Field;

record Size(@Field(defaultValue = Tuning.WIDTH) int width) {}
