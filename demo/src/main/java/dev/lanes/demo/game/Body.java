package dev.lanes.demo.game;

import dev.lanes.ecs.annotations.Component;

/** The size of a ball. Its mass goes with its area. */
@Component
public record Body(float radius) {}
