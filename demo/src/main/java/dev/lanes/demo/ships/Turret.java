package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Component;

/** A gun: the seconds between its shots and until the next, and its aim as a unit vector. */
@Component
public record Turret(float period, float reload, float aimX, float aimY) {}
