package starter.components;

import dev.lanes.ecs.annotations.Component;

/** In metres and radians a second. */
@Component
public record Velocity(float x, float y, float spin) {}
