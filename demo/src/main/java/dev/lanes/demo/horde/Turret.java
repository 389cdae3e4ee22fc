package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;

/** Fires at the nearest enemy when its count reaches 0. */
@Component
public record Turret(int reload) {}
