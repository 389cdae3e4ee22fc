package dev.lanes.ecs.base;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.spi.Platform;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The threads that a world's parallel work may use. The calling thread is always one of them. */
public final class Workers {
  /** Parking a thread and waking it costs more than to wait this many turns. */
  private static final int SPINS = 2_000;

  /** One of several pieces of work. */
  public interface Task {
    void run(int number) throws Throwable;
  }

  private final Executor executor;
  private final int threads;

  public Workers(Executor executor, int threads) {
    if (threads < 1) {
      throw new EcsException("Cannot work on " + threads + " threads. Pass 1 or more.");
    }
    this.executor = Objects.requireNonNull(executor, "executor");
    this.threads = threads;
  }

  public static Workers common(int threads) {
    return new Workers(task -> ForkJoinPool.commonPool().execute(task), threads);
  }

  public int threads() {
    return threads;
  }

  /**
   * Runs every task, and returns what each threw, or null. It waits only for tasks that another
   * thread has begun, so a busy executor or a nested call cannot block it.
   */
  public @Nullable Throwable[] run(int tasks, Task task) {
    if (Platform.isTeaVm()) {
      @Nullable Throwable[] failures = new Throwable[tasks];
      for (int number = 0; number < tasks; number++) {
        failures[number] = failureOf(task, number);
      }
      return failures;
    }
    Shift shift =
        new Shift(task, new AtomicInteger(), new CountDownLatch(tasks), new Throwable[tasks]);
    try {
      for (int helpers = Math.min(tasks, threads) - 1; helpers > 0; helpers--) {
        executor.execute(shift);
      }
    } catch (RejectedExecutionException full) {
      // This thread does what is left.
    } finally {
      shift.run();
      shift.await();
    }
    return shift.failures;
  }

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Shift(
      Task task, AtomicInteger next, CountDownLatch left, @Nullable Throwable[] failures)
      implements Runnable {
    @Override
    public void run() {
      for (int number = next.getAndIncrement();
          number < failures.length;
          number = next.getAndIncrement()) {
        failures[number] = failureOf(task, number);
        left.countDown();
      }
    }

    /** An interrupt cannot end the wait, since other threads are still writing to the world. */
    void await() {
      for (int spins = 0; spins < SPINS && left.getCount() > 0; spins++) {
        Thread.onSpinWait();
      }
      boolean interrupted = false;
      while (left.getCount() > 0) {
        try {
          left.await();
        } catch (InterruptedException later) {
          interrupted = true;
        }
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static @Nullable Throwable failureOf(Task task, int number) {
    try {
      task.run(number);
      return null;
    } catch (Throwable failure) {
      return failure;
    }
  }
}
