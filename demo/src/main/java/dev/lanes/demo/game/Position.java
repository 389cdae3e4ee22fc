package dev.lanes.demo.game;

import dev.lanes.ecs.annotations.Component;

/** The centre of a ball, from the top left corner of the {@link Arena}. */
@Component
public record Position(float x, float y) {}
