package arena;

import dev.lanes.ecs.annotations.Component;

@Component
public record Velocity(float x, float y) {}
