package dev.lanes.ecs.annotations;

/** What becomes of the sources of a {@link Relation} when their target is despawned. */
public enum Cleanup {
  /** They lose that edge. */
  UNLINK,
  /** They are despawned in the same {@code update()}, after the queued calls. */
  CASCADE
}
