package dev.lanes.ecs.spi;

import dev.lanes.ecs.Archetype;

/** A running generated loop. Its world refuses {@code update()} until it ends. */
public interface Loop {
  /** Returns the matching archetypes in order, empty ones too. The array is shared: don't write. */
  Archetype[] matches();

  /** Ends the loop. Call it exactly once. */
  void end();
}
