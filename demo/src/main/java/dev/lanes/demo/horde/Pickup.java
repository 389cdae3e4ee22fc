package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Event;

/** A drop has reached the hero. */
@Event
record Pickup(Loot loot) {}
