package dev.lanes.demo.duel;

import dev.lanes.ecs.annotations.Component;

/** A centre and its movement in a tick. */
@Component
public record Body(float x, float y, float dx, float dy) {}
