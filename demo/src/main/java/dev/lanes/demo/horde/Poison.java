package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;

/** Takes a point for each stack on each tick that is left. */
@Component(sparse = true)
public record Poison(int stacks, int ticks) {}
