package dev.lanes.demo.duel;

import dev.lanes.ecs.annotations.Component;

/** A player's ship, with its heading in radians and the ticks until it can fire. */
@Component
public record Fighter(Side side, float heading, int damage, int reload) {}
