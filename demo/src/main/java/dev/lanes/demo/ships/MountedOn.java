package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Relation;

/** From a turret to the ship that it goes down with, and how far ahead of the centre it sits. */
@Relation(exclusive = true, acyclic = true, onTargetDespawn = Cleanup.CASCADE)
public record MountedOn(float ahead) {}
