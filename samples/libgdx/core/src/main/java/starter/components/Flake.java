package starter.components;

import dev.lanes.ecs.annotations.Component;

@Component
public record Flake(float speed) {}
