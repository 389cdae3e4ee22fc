package dev.lanes.tests.manual.relations;

import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Relation;

@Relation(exclusive = true, acyclic = true, onTargetDespawn = Cleanup.CASCADE)
record ChildOf() {}
