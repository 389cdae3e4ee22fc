package dev.lanes.ecs.annotations;

/** What a {@code @Component} or {@code @Relation} annotation says of its record. */
public enum Trait {
  /** Each world has one, which belongs to no entity. */
  SINGLETON,
  /** Writes to it are recorded. */
  TRACKED,
  /** It is a relation. */
  RELATION,
  /** A source has at most one target. */
  EXCLUSIVE,
  /** Its edges form no cycle. */
  ACYCLIC,
  /** Sources are despawned with their target. */
  CASCADE,
  /** It is a tag that hides its entities from queries. */
  DISABLES,
  /** Adding or removing it moves no other data. */
  SPARSE,
  /** It is an {@link Event}. */
  EVENT,
  /** It has a field that is {@link Indexed}. */
  INDEXED
}
