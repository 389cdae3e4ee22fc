package arena;

import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Relation;

@Relation(exclusive = true, acyclic = true, onTargetDespawn = Cleanup.CASCADE)
public record ChildOf(int rank) {}
