package depot;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

@Component
record Armour(@Field(shape = Tuning.SIDES, defaultValue = Tuning.PLATING) int[] plates) {}
