package dev.lanes.ecs.spi;

import org.jspecify.annotations.Nullable;

/**
 * A running generated loop that is over a fixed world, filters rows, has commands or may be split
 * across threads.
 *
 * @param <B> {@link Batch} or {@link SlotBatch}
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface BatchLoop<B> {
  /**
   * The body of a generated loop.
   *
   * @param <B> the batch
   */
  interface Body<B> {
    /** Visits a batch's rows. What it throws reaches the system's caller unchanged. */
    void run(B batch) throws Throwable;
  }

  /** Returns whether to call {@link #split} rather than {@link #next}. */
  boolean isWorthSplitting();

  /** Runs every batch on the world's threads, and returns when all have finished. */
  void split(Body<B> body);

  /** Returns the next batch, valid until this is called again, or null at the end. */
  @Nullable B next();

  /** Notes that no batch has thrown. */
  void succeed();

  /** Ends the loop, and merges its commands if it succeeded. Call it exactly once. */
  void end();
}
