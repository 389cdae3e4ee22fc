package dev.lanes.ecs.inspector.edit;

/** Something to do to a world. */
interface Change {
  /** Does it, and returns the change that takes it back. */
  Change apply();
}
