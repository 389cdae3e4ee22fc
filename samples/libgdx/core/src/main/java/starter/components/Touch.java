package starter.components;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Event;

/** One entity has begun to touch another. Each contact is sent both ways round. */
@Event
public record Touch(Entity toucher, Entity touched) {}
