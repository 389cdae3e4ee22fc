package dev.lanes.ecs.persist.file;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.FileSystemException;
import java.util.concurrent.locks.LockSupport;

/** Repeats a call on the file system that failed for a passing reason. */
public final class Patience {
  private static final long FIRST_WAIT_NANOS = 10_000_000;
  private static final int RETRIES = 5;

  private Patience() {}

  /** On Windows, a virus scanner or an indexer briefly holds a file that has just been written. */
  public static void whileHeld(SafeFile.Step step) throws IOException {
    for (int retry = 0; retry < RETRIES; retry++) {
      try {
        step.run();
        return;
      } catch (FileSystemException perhapsHeld) {
        long wait = FIRST_WAIT_NANOS << retry;
        despiteInterrupts(() -> LockSupport.parkNanos(wait));
      }
    }
    step.run();
  }

  /** A game may save as it shuts down, on a thread that has been interrupted. The flag is kept. */
  static void despiteInterrupts(SafeFile.Step step) throws IOException {
    boolean wasInterrupted = false;
    try {
      while (true) {
        wasInterrupted |= Thread.interrupted();
        try {
          step.run();
          return;
        } catch (ClosedByInterruptException interrupted) {
          wasInterrupted = true;
        }
      }
    } finally {
      if (wasInterrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
