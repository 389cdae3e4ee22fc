package dev.lanes.ecs.inspector.api;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.save.SaveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** Carries work from server threads to the world's thread, and its results back. */
public final class Mailbox {
  private static final int UNAVAILABLE = 503;
  private static final long PATIENCE_MILLIS = 1500;
  private static final long BUDGET_NANOS = 2_000_000;
  private static final int MAX_RUN = 256;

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
          UNAVAILABLE,
          "The game isn't calling poll(). It may be loading or stopped at a breakpoint.");
    }
    try {
      return letter.result.join();
    } catch (CompletionException failure) {
      throw refusal(failure);
    }
  }

  /** As {@link #call}, for work with no result. */
  void run(Runnable work) {
    call(Executors.callable(work, true));
  }

  /** Starts a background save on the world's thread, and encodes it on this one. */
  void save(Function<Executor, CompletableFuture<Void>> start) {
    List<Runnable> encoding = new ArrayList<>();
    CompletableFuture<Void> saved = call(() -> start.apply(encoding::add));
    encoding.forEach(Runnable::run);
    try {
      saved.join();
    } catch (CompletionException failure) {
      throw refusal(failure);
    }
  }

  /** Has the world's thread visit 0 to {@code count - 1}, over as many polls as that needs. */
  void spread(int count, IntConsumer visit) {
    for (int next = 0; next < count; ) {
      int from = next;
      next = call(() -> slice(from, count, visit));
    }
  }

  private static int slice(int from, int count, IntConsumer visit) {
    long start = System.nanoTime();
    int next = from;
    // The clock costs more than a quick visit, so it is read less often as they prove quick.
    for (int run = 1; next < count && System.nanoTime() - start <= BUDGET_NANOS; ) {
      for (int end = Math.min(count, next + run); next < end; next++) {
        visit.accept(next);
      }
      run = Math.min(MAX_RUN, 1 + (next - from) / 8);
    }
    return next;
  }

  private static Refusal refusal(CompletionException failure) {
    Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
    if (cause instanceof Refusal refusal) {
      return refusal;
    }
    return cause instanceof EcsException || cause instanceof SaveException
        ? Refusal.invalid(String.valueOf(cause.getMessage()))
        : new Refusal(500, "That failed in the game: " + cause);
  }

  private static Refusal closed() {
    return new Refusal(UNAVAILABLE, "The inspector has closed.");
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
