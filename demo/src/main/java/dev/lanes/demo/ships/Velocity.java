package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Component;

/** Distance a second. A ship faces the way that it moves. */
@Component
public record Velocity(float x, float y) {}
