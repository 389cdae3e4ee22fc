package dev.lanes.ecs.save;

import dev.lanes.ecs.Entity;

/** An edge of a {@link SavedWorld}. Only Lanes implements it. */
public interface SavedEdge {
  /** Returns the id of its source. */
  Entity source();

  /** Returns the id of its target. */
  Entity target();

  /** Returns its payload. */
  SavedObject fields();
}
