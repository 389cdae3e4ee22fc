package scenarios;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Event;

@Event
record Hit(Entity victim, int amount) {}
