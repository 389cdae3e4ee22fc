package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;

/** One of the horde. Its serial number decides its start and its loot. */
@Component
public record Enemy(int serial) {}
