package starter.components;

import dev.lanes.ecs.annotations.Component;

/** An entity's centre in metres, with y up, and its angle in radians. */
@Component
public record Position(float x, float y, float angle) {}
