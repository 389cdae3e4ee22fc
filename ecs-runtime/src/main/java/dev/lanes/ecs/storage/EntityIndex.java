package dev.lanes.ecs.storage;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import java.util.ArrayList;
import java.util.List;

/** Which handles a world has issued, which of them live, and which it will issue next. */
public abstract class EntityIndex {
  /** No table, or no slot. */
  public static final int NONE = -1;

  public abstract boolean isAlive(long entity);

  /** Returns whether the entity is alive, or was despawned since the last update. */
  public abstract boolean isCurrent(long entity);

  /** Returns whether the entity existed at the last update. */
  public abstract boolean isPlaced(long entity);

  /** Returns whether the handle is alive or dead for good, rather than forged or yet to come. */
  public abstract boolean wasIssued(long entity);

  public abstract int aliveCount();

  /** Returns how many slots have ever been used. */
  public abstract int slotCount();

  /** Returns the handle that holds a slot, or that a free slot will issue next. */
  public abstract long handle(int index);

  /** Returns the free slot that is reused first, or {@link #NONE}. */
  public abstract int firstFree();

  /** Returns the free slot that is reused after this one, or {@link #NONE}. */
  public abstract int nextFree(int index);

  public abstract boolean isRetired(int index);

  /** Returns the handles that the next spawns will get. */
  public final long[] upcoming(int count) {
    checkRoom(count);
    long[] handles = new long[count];
    upcoming(handles);
    return handles;
  }

  /** As {@link #upcoming(int)}, into an array for whose length there is room. */
  public abstract void upcoming(long[] handles);

  /** Refuses if so many more entities would not fit. */
  public abstract void checkRoom(int count);

  public final List<Entity> alive() {
    List<Entity> alive = new ArrayList<>(aliveCount());
    for (int index = 0; index < slotCount(); index++) {
      if (isAlive(handle(index))) {
        alive.add(Handles.entity(handle(index)));
      }
    }
    return alive;
  }

  /** Returns a reference as it is saved. One that was never issued could name a later entity. */
  public final long issuedOrNull(long entity) {
    return wasIssued(entity) ? entity : 0;
  }

  /** Returns the handles that the free slots will issue, in the order that they are reused. */
  public final LongList free() {
    LongList free = new LongList();
    for (int slot = firstFree(); slot != NONE; slot = nextFree(slot)) {
      free.add(handle(slot));
    }
    return free;
  }
}
