package dev.lanes.ecs.processor.model;

/** What a component's annotation says of it. The runtime has an enum with the same constants. */
public enum Trait {
  SINGLETON,
  TRACKED,
  RELATION,
  EXCLUSIVE,
  ACYCLIC,
  CASCADE
}
