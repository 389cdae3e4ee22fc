package dev.lanes.demo.duel;

import dev.lanes.ecs.annotations.Component;

/** The ticks that a bullet or a spark has left. */
@Component
public record Fuse(int ticks) {}
