package dev.lanes.ecs.inspector.api;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Handles;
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
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** Carries work from server threads to the world's thread, and its results back. */
final class Mailbox {
  private static final int UNAVAILABLE = 503;
  private static final long PATIENCE_MILLIS = 1500;

  /** Leaves the work that is under way room to finish within 2 ms. */
  private static final long BUDGET_NANOS = 1_400_000;

  private static final int MAX_RUN = 256;

  /** Whoever takes a letter from the queue owns it, so one that timed out can never run. */
  private final Queue<Letter<?>> letters = new ConcurrentLinkedQueue<>();

  private final Runnable preparation;
  private long pollStart;
  private boolean isEnding;
  private volatile boolean isClosed;

  /** Takes what a poll that has work does first. */
  Mailbox(Runnable preparation) {
    this.preparation = preparation;
  }

  /** Runs waiting work, and starts no more once the budget is spent. For the world's thread. */
  void serve() {
    if (letters.isEmpty()) {
      return;
    }
    preparation.run();
    pollStart = System.nanoTime();
    isEnding = false;
    for (Letter<?> letter = letters.poll(); letter != null; letter = letters.poll()) {
      letter.open();
      if (isEnding || isOverBudget()) {
        return;
      }
    }
  }

  /** Leaves the other work for the next poll, and so until after a frame. For work under way. */
  void endPoll() {
    isEnding = true;
  }

  /** Refuses all waiting and later work. */
  void close() {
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
      throw Refusal.late();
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

  private boolean isOverBudget() {
    return System.nanoTime() - pollStart > BUDGET_NANOS;
  }

  private int slice(int from, int count, IntConsumer visit) {
    int next = from;
    // The clock costs more than a quick visit, so it is read less often as they prove quick.
    for (int run = 1; next < count && (next == from || !isOverBudget()); ) {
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
        ? Refusal.of(cause)
        : new Refusal(500, "That failed in the game: " + cause);
  }

  private static Refusal closed() {
    return new Refusal(UNAVAILABLE, "The inspector has closed.");
  }

  private static final class Letter<T> {
    final CompletableFuture<T> result = new CompletableFuture<>();
    private final Callable<T> work;
    private final long posted = System.nanoTime();

    Letter(Callable<T> work) {
      this.work = work;
    }

    void open() {
      // A breakpoint that stops every thread also stops the one that would withdraw it.
      if (System.nanoTime() - posted > TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS)) {
        result.completeExceptionally(Refusal.late());
        return;
      }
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

  /** Has the world's thread copy some handles, in one poll. */
  long[] copy(int expected, Consumer<LongConsumer> source) {
    Handles handles = new Handles(expected);
    run(() -> source.accept(handles));
    return handles.toArray();
  }
}
