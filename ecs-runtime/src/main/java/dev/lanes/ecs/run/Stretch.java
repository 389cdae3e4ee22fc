package dev.lanes.ecs.run;

import dev.lanes.ecs.storage.Core;
import org.jspecify.annotations.Nullable;

/**
 * Goes batch by batch through a range of a system's rows.
 *
 * @param <B> the batch that a generated loop takes
 */
abstract class Stretch<B> {
  private final CommandBuffer commands;

  Stretch(Core core) {
    commands = new CommandBuffer(core.parts());
  }

  /** Starts on a range, whose end may be past the last row. */
  abstract void begin(int first, int limit);

  /** Returns the next batch, or null at the end. */
  abstract @Nullable B next();

  public final CommandBuffer commands() {
    return commands;
  }
}
