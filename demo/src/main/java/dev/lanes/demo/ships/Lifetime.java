package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Component;

/** The seconds until a shot or a spark is gone. */
@Component
public record Lifetime(float seconds) {}
