package dev.lanes.demo.horde;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Event;

/** A burst has caught an enemy. */
@Event
record Hit(Entity victim) {}
