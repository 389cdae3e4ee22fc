package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Relation;

/** From a shot to its ship. If the ship sinks, the shot flies on. */
@Relation(exclusive = true, onTargetDespawn = Cleanup.UNLINK)
public record FiredBy() {}
