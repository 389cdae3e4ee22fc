package dev.lanes.demo.game;

import dev.lanes.ecs.annotations.Component;

/** Marks a ball that nothing moves. A record with no fields is a tag, and takes no memory. */
@Component
public record Static() {}
