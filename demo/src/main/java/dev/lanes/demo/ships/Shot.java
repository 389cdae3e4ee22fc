package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Component;

/** A projectile. It has its own team, since it may outlive the ship that fired it. */
@Component
public record Shot(Team team) {}
