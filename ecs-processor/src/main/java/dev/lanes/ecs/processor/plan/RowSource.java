package dev.lanes.ecs.processor.plan;

import dev.lanes.ecs.processor.model.Medium;

/** Where a loop gets its rows. */
public enum RowSource {
  /** All of each matching archetype. */
  ARCHETYPES,
  /** A range of an archetype at a time, for a system that is parallel or has commands. */
  RANGES,
  /** A list of an archetype's rows at a time, for a system that skips some. */
  LISTS,
  /** Runs of adjacent slots in a fixed world. */
  SLOT_RUNS,
  /** No entities of a {@code World}: a call for each event, or else one. */
  TURNS,
  /** The same in a fixed world, whose singletons are in its bytes. */
  SLOT_TURNS;

  public boolean takesTurns() {
    return this == TURNS || this == SLOT_TURNS;
  }

  public Medium medium() {
    return this == SLOT_RUNS || this == SLOT_TURNS ? Medium.SLOTS : Medium.LANES;
  }
}
