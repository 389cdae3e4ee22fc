package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Component;

/** A ship, with the number of its shots that have hit. */
@Component
public record Ship(Team team, int hits) {}
