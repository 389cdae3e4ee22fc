package scenarios;

import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Relation;

@Relation(exclusive = true, acyclic = true, onTargetDespawn = Cleanup.CASCADE)
record ChildOf(int seat) {}
