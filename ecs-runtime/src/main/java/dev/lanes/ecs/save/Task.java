package dev.lanes.ecs.save;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A save or load on an executor. The work asks {@link #isDone} to see whether it should stop.
 *
 * @param <T> the result
 */
final class Task<T> extends CompletableFuture<T> {
  /** The work. */
  interface Work<T> {
    @Nullable T run() throws SaveException;
  }

  private boolean isCommitted;

  void start(Executor executor, Work<T> work) {
    executor.execute(
        () -> {
          try {
            if (!isDone()) {
              complete(work.run());
            }
          } catch (SaveException | RuntimeException | Error failure) {
            completeExceptionally(failure);
          }
        });
  }

  /** Makes it too late to cancel, or throws if it has been. */
  synchronized void commit() {
    if (isDone()) {
      throw new CancellationException();
    }
    isCommitted = true;
  }

  @Override
  public synchronized boolean cancel(boolean mayInterruptIfRunning) {
    return !isCommitted && super.cancel(mayInterruptIfRunning);
  }
}
