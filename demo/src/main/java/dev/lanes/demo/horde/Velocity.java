package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;

/** In units a second. */
@Component
public record Velocity(float x, float y) {}
