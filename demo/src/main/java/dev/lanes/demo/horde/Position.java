package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;

/** Where something is. */
@Component
public record Position(float x, float y) {}
