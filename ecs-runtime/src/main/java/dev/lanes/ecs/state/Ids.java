package dev.lanes.ecs.state;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.save.SaveException;

/**
 * Provisional ids, for entities that a file or a migration gives none. Their indexes are beyond any
 * world's, so no reference in a file can come to name one.
 */
public final class Ids {
  private static final int FIRST_PROVISIONAL = Handles.MAX_SLOTS;

  private Ids() {}

  /** Returns the provisional id with this many before it. */
  public static long provisional(int number) {
    return Handles.bits(FIRST_PROVISIONAL + number, 1);
  }

  /** Reverses {@link #provisional}. */
  public static int number(long provisional) {
    return Handles.index(provisional) - FIRST_PROVISIONAL;
  }

  /** Refuses, as an entity's own id in a file, one that no world can have. */
  public static long checkOwn(long id, Place place, long position) throws SaveException {
    if (isProvisional(id) || Handles.index(id) < 0 || Handles.generation(id) < 1) {
      throw place.error(
          position,
          "no entity can have the id "
              + Wording.id(id)
              + ". Use an index from 0 to "
              + (FIRST_PROVISIONAL - 1)
              + ", and a generation from 1.");
    }
    return id;
  }

  public static boolean isProvisional(long id) {
    return Handles.index(id) >= FIRST_PROVISIONAL;
  }
}
