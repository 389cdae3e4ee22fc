package dev.lanes.ecs.run;

import dev.lanes.ecs.storage.Core;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Goes batch by batch through a range of a system's rows.
 *
 * @param <B> the batch that a generated loop takes
 */
abstract class Stretch<B> {
  private final Core core;
  private final Deque<CommandBuffer> idle = new ArrayDeque<>();
  private @Nullable CommandBuffer commands;
  private Object[] refs = {};

  Stretch(Core core) {
    this.core = core;
  }

  /** Starts on a range, whose end may be past the last row. */
  abstract void begin(int first, int limit);

  /** Returns the next batch, or null at the end. */
  abstract @Nullable B next();

  public final Object[] refs(int parameters) {
    if (refs.length < parameters) {
      refs = new Object[parameters];
    }
    return refs;
  }

  public final CommandBuffer commands() {
    return Objects.requireNonNull(commands);
  }

  /**
   * Takes a buffer for this run, unless it has one. That of the last may still wait to be merged.
   */
  final void openCommands() {
    if (commands == null) {
      commands = idle.isEmpty() ? new CommandBuffer(core, idle) : idle.pop();
      commands.open();
    }
  }

  /** Gives up its buffer, which the caller must release. */
  final CommandBuffer closeCommands() {
    CommandBuffer closed = commands();
    commands = null;
    closed.close();
    return closed;
  }
}
