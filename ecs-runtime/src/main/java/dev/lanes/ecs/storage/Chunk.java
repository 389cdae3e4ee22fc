package dev.lanes.ecs.storage;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.lanes.LaneSet;
import java.util.List;

/** An archetype whose rows are whole lanes, which a save can take without going row by row. */
public interface Chunk extends Archetype {
  /** Returns its components, in the order of their saved names. */
  List<? extends Part<?, ?>> parts();

  /** Returns whether those are all that its entities have, as none has a sparse one. */
  boolean hasAllComponents();

  boolean has(Part<?, ?> part);

  LaneSet<?> lanes(Part<?, ?> part);

  /** Copies the index and the generation of each row's entity. */
  void copyHandles(int[] indexes, int[] generations);
}
