package dev.lanes.demo.duel;

import dev.lanes.ecs.annotations.Component;

/** The clock and the score, which are in the world so that they roll back with it. */
@Component(singleton = true)
public record Match(long seed, long tick, int red, int blue) {}
