package dev.lanes.ecs.spi;

import org.jspecify.annotations.Nullable;

/** A running generated loop that filters rows, has commands or may be split across threads. */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface BatchLoop {
  /** Returns whether to call {@link #split} rather than {@link #next}. */
  boolean isWorthSplitting();

  /** Runs every batch on the world's threads, and returns when all have finished. */
  void split(Batch.Body body);

  /** Returns the next batch, valid until this is called again, or null at the end. */
  @Nullable Batch next();

  /** Notes that no batch has thrown. */
  void succeed();

  /** Ends the loop, and merges its commands if it succeeded. Call it exactly once. */
  void end();
}
