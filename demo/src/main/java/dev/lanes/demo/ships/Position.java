package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Component;

/** A centre, from the top left corner of the arena. */
@Component
public record Position(float x, float y) {}
