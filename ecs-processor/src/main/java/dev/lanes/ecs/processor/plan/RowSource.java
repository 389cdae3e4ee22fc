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
  SLOT_RUNS;

  public Medium medium() {
    return this == SLOT_RUNS ? Medium.SLOTS : Medium.LANES;
  }
}
