package dev.lanes.ecs.spi;

import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;

/** Some slots of a fixed world, as runs of adjacent matches, for a generated loop. */
public interface SlotBatch {
  /** Moves to the next run, and returns whether there is one. */
  boolean nextRun();

  /** Returns the first slot of the run. */
  int from();

  /** Returns the end of the run, exclusive. */
  int to();

  /** Returns the entity in a slot of the run. */
  Entity entity(int slot);

  /** Returns the {@link Entity#bits()} of the entity in a slot. */
  long entityBits(int slot);

  /** Returns the commands for these slots. */
  Commands commands();
}
