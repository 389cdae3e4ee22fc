package dev.lanes.ecs.persist.migrate;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.save.SavedEdge;
import dev.lanes.ecs.save.SavedObject;

/**
 * An edge of a file that is being migrated.
 *
 * @param row its ends, and its relation as the one component
 */
record DraftEdge(DraftEntity row) implements SavedEdge {
  @Override
  public Entity source() {
    return row.id();
  }

  @Override
  public Entity target() {
    return Handles.entity(row.target());
  }

  @Override
  public SavedObject fields() {
    return row.entries.values().iterator().next();
  }
}
