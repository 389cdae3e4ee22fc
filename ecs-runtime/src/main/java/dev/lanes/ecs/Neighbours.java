package dev.lanes.ecs;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.grid.Grid;
import dev.lanes.ecs.grid.Hits;
import dev.lanes.ecs.storage.EntityIndex;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The entities that a search of a {@link SpatialIndex} found, one at a time. Once {@link #next} has
 * returned false, the index uses this object again for another search, so don't keep it.
 */
public final class Neighbours {
  private final Grid grid;
  private final EntityIndex entities;
  private final @Nullable Deque<Neighbours> idle;
  final Hits hits = new Hits();
  private int taken;
  private int current = -1;
  private boolean isOpen;

  Neighbours(Grid grid, EntityIndex entities, @Nullable Deque<Neighbours> idle) {
    this.entities = entities;
    this.grid = grid;
    this.idle = idle;
  }

  /** Moves to the next entity, and returns whether there is one. */
  public boolean next() {
    if (taken < hits.size()) {
      current = taken++;
      return true;
    }
    stop();
    return false;
  }

  /** Skips the rest. Leaving a loop without this is harmless, but makes garbage. */
  public void stop() {
    if (isOpen) {
      isOpen = false;
      taken = Integer.MAX_VALUE;
      current = -1;
      if (idle != null) {
        idle.push(this);
      }
    }
  }

  /** Returns how many were found. */
  public int size() {
    return hits.size();
  }

  /** Returns the current entity. */
  public Entity entity() {
    return Handles.entity(entityBits());
  }

  /** Returns its {@link Entity#bits()}. */
  public long entityBits() {
    return entities.handle(grid.slot(hits.point(current())));
  }

  /** Returns its first coordinate, as of the index's last refresh. */
  public double x() {
    return grid.coordinate(0, hits.point(current()));
  }

  /** Returns its second. */
  public double y() {
    return grid.coordinate(1, hits.point(current()));
  }

  /** Returns its third, or 0 if the index has two. */
  public double z() {
    return grid.coordinate(2, hits.point(current()));
  }

  boolean isOpen() {
    return isOpen;
  }

  Neighbours open() {
    isOpen = true;
    taken = 0;
    return this;
  }

  private int current() {
    if (current < 0) {
      throw new EcsException(
          "There is no current neighbour. Read one only after next() has returned true.");
    }
    return current;
  }
}
