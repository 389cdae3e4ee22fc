package dev.lanes.ecs.spi;

import dev.lanes.ecs.Archetype;

/** A running generated loop. Its world refuses {@code update()} until it ends. */
public interface Loop {
  /**
   * Returns the matching archetypes in order, perhaps empty ones too. The array is shared: don't
   * write.
   */
  Archetype[] matches();

  /**
   * Returns the index of each of the last {@link #matches} in a locator's pools. Among many small
   * archetypes, asking each for its pools would take as long as the rows do.
   */
  int[] poolIndexes();

  /** Ends the loop. Call it exactly once. */
  void end();
}
