package dev.lanes.demo.game;

import dev.lanes.ecs.annotations.Component;

/** Marks a ball that glows, so that the eye can follow it through the crowd. */
@Component
public record Tagged() {}
