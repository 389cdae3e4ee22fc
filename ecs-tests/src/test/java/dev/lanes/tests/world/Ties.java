package dev.lanes.tests.world;

import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Relation;

/** The relations and the singleton of {@link Game}. */
final class Ties {
  private Ties() {}

  @Relation(exclusive = true, acyclic = true, onTargetDespawn = Cleanup.CASCADE)
  record ChildOf() {}

  @Relation
  record Likes(int amount) {}

  @Relation(acyclic = true, onTargetDespawn = Cleanup.CASCADE)
  record Needs(int amount) {}

  @Component(singleton = true)
  record Score(@Field(defaultValue = "7") int points) {}
}
