package dev.lanes.ecs.base;

import dev.lanes.ecs.EcsException;
import org.jspecify.annotations.Nullable;

/** What users' code has thrown, kept until the work in hand is finished. */
public final class Failures {
  private static final int MAX_SUPPRESSED = 16;

  private @Nullable Throwable first;
  private int suppressed;

  @SuppressWarnings("ReferenceEquality") // an exception cannot suppress itself
  public void add(Throwable failure) {
    if (first == null) {
      first = failure;
    } else if (first != failure && suppressed++ < MAX_SUPPRESSED) {
      first.addSuppressed(failure);
    }
  }

  public boolean isEmpty() {
    return first == null;
  }

  /** Runs a user's callback. */
  public void attempt(Runnable callback) {
    try {
      callback.run();
    } catch (Throwable failure) {
      add(failure);
    }
  }

  /**
   * As {@link #rethrow}, for callbacks that follow work which stands. A note says so, as a
   * suppressed exception, so that a caller can still catch its own type.
   */
  public void rethrowAfter(String work) {
    if (first != null) {
      first.addSuppressed(
          new EcsException(
              work + " has taken effect. Only a callback that was told of it afterwards failed."));
    }
    rethrow();
  }

  /** Throws the first as it is, checked or not, if there is one; and starts again. */
  public void rethrow() {
    Throwable failure = first;
    first = null;
    suppressed = 0;
    if (failure != null) {
      Failures.<RuntimeException>raise(failure);
    }
  }

  @SuppressWarnings("unchecked") // the caller is generated code that declares it
  private static <T extends Throwable> void raise(Throwable failure) throws T {
    throw (T) failure;
  }
}
