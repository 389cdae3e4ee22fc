package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Component;

/** The hits that a ship can still take. Tracked, so that only those just hit are checked. */
@Component(tracked = true)
public record Hull(int left, int full) {}
