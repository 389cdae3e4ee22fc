package dev.lanes.ecs.inspector.time;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.tooling.Probe;

/** One value of an entity, or with an owner of 0, of a singleton. */
public record Watched(Probe probe, long owner) {
  boolean isIn(AnyWorld world) {
    return probe.isIn(world, owner);
  }
}
