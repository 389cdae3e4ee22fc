package dev.lanes.ecs.inspector.api;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.save.SaveException;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;

/** Carries work from server threads to the world's thread, and its results back. */
public final class Mailbox {
  private static final long PATIENCE_MILLIS = 1500;
  private static final long BUDGET_NANOS = 2_000_000;

  /** Whoever takes a letter from the queue owns it, so one that timed out can never run. */
  private final Queue<Letter<?>> letters = new ConcurrentLinkedQueue<>();

  private final AnyWorld world;
  private volatile boolean isClosed;

  /** Makes an empty mailbox. */
  public Mailbox(AnyWorld world) {
    this.world = world;
  }

  /** Runs waiting work, and starts no more once the budget is spent. For the world's thread. */
  public void serve() {
    if (letters.isEmpty()) {
      return;
    }
    // Saves refuse a world with calls queued, and a paused game might never apply them.
    world.update();
    long start = System.nanoTime();
    for (Letter<?> letter = letters.poll(); letter != null; letter = letters.poll()) {
      letter.open();
      if (System.nanoTime() - start > BUDGET_NANOS) {
        return;
      }
    }
  }

  /** Refuses all waiting and later work. */
  public void close() {
    isClosed = true;
    for (Letter<?> letter = letters.poll(); letter != null; letter = letters.poll()) {
      letter.result.completeExceptionally(closed());
    }
  }

  /** Waits for the world's thread to run some work, and returns its result. */
  <T> T call(Callable<T> work) {
    if (isClosed) {
      throw closed();
    }
    Letter<T> letter = new Letter<>(work);
    letters.add(letter);
    letter
        .result
        .handle((value, failure) -> true)
        .completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
        .join();
    if (letters.remove(letter)) {
      throw new Refusal(
          503, "The game isn't calling poll(). It may be loading or stopped at a breakpoint.");
    }
    try {
      return letter.result.join();
    } catch (CompletionException failure) {
      throw refusal(failure);
    }
  }

  static Refusal refusal(CompletionException failure) {
    Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
    if (cause instanceof Refusal refusal) {
      return refusal;
    }
    return cause instanceof EcsException || cause instanceof SaveException
        ? Refusal.invalid(String.valueOf(cause.getMessage()))
        : new Refusal(500, "That failed in the game: " + cause);
  }

  private static Refusal closed() {
    return new Refusal(503, "The inspector has closed.");
  }

  private static final class Letter<T> {
    final CompletableFuture<T> result = new CompletableFuture<>();
    private final Callable<T> work;

    Letter(Callable<T> work) {
      this.work = work;
    }

    void open() {
      try {
        result.complete(work.call());
      } catch (Exception failure) {
        result.completeExceptionally(failure);
      } catch (Error fatal) {
        result.completeExceptionally(fatal);
        throw fatal;
      }
    }
  }
}
