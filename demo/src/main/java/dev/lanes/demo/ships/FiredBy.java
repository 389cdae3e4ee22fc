package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Cleanup;

/** From a shot to its ship. If the ship sinks, the shot flies on. */
@Relation(exclusive = true, onTargetDespawn = Cleanup.UNLINK)
public record FiredBy() {}
