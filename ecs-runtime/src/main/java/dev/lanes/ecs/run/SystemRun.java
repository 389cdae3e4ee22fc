package dev.lanes.ecs.run;

import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.base.Workers;
import dev.lanes.ecs.spi.BatchLoop;
import dev.lanes.ecs.storage.Core;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One system's loop on one world, used again for each run.
 *
 * @param <B> the batch that its generated loop takes
 */
public abstract class SystemRun<B> implements BatchLoop<B> {
  /** Less work than this is done sooner than another thread can wake up and help. */
  private static final double WORTH_SPLITTING_NANOS = 50_000;

  /** Several for each thread, so that one that starts late or gets slow rows holds up no other. */
  private static final int STRETCHES_PER_THREAD = 8;

  /** Reading the clock costs as much as a tiny system, so one run in this many is timed. */
  private static final int TIMED_EVERY = 32;

  private final Core core;
  private final boolean isParallel;
  private final boolean hasCommands;
  private final List<Stretch<B>> stretches = new ArrayList<>();

  /** High at first, so that a system that runs only once is split. */
  private double nanosPerRow = WORTH_SPLITTING_NANOS;

  private final Failures failures = new Failures();
  private final Outbox closed = new Outbox();
  private int runs;
  private boolean isRunning;
  private boolean isNested;
  private boolean hasSucceeded;
  private @Nullable Outbox outbox;
  private int stretchesUsed;
  private int rows;
  private long startedAt;

  SystemRun(Core core, boolean isParallel, boolean hasCommands) {
    this.core = core;
    this.isParallel = isParallel;
    this.hasCommands = hasCommands;
  }

  /** Returns another loop of the same system, for a call from within this one. */
  abstract SystemRun<B> twin(boolean isParallel, boolean hasCommands);

  abstract Stretch<B> newStretch();

  /** Finds the rows of this run. */
  abstract void open();

  /** Undoes whatever {@link #open} holds on to. */
  void close() {}

  abstract int countRows();

  /** Forgets the changes to the rows that were visited, the system's own included. */
  abstract void markSeen();

  /** Starts a run. While the world is shared, the caller holds its lock. */
  public BatchLoop<B> begin() {
    if (isRunning) {
      return twin(isParallel, hasCommands).begin();
    }
    open();
    isRunning = true;
    hasSucceeded = false;
    isNested = core.isShared();
    useStretches(1);

    stretches.get(0).begin(0, Integer.MAX_VALUE);
    core.beginIteration();
    if (isParallel && !isNested) {
      core.beginSharing();
    } else if (isParallel) {
      // Other threads have none, and this one must refuse what they would.
      outbox = Outbox.swap(null);
    }
    return this;
  }

  @Override
  public boolean isWorthSplitting() {
    rows = countRows();
    boolean isWorth = rows * nanosPerRow > WORTH_SPLITTING_NANOS && core.workers().threads() > 1;
    startedAt = !isWorth && runs++ % TIMED_EVERY == 0 ? System.nanoTime() : 0;
    return isWorth;
  }

  @Override
  public void split(Body<B> body) {
    Workers workers = core.workers();
    int count = (int) Math.min(rows, (long) workers.threads() * STRETCHES_PER_THREAD);
    useStretches(count);
    AtomicLong nanos = new AtomicLong();
    @Nullable Throwable[] thrown =
        workers.run(
            count,
            number -> {
              long started = System.nanoTime();
              Stretch<B> stretch = stretches.get(number);

              stretch.begin(
                  (int) ((long) rows * number / count), (int) (rows * (number + 1L) / count));
              for (B batch = stretch.next(); batch != null; batch = stretch.next()) {
                body.run(batch);
              }
              nanos.addAndGet(System.nanoTime() - started);
            });
    nanosPerRow = (double) nanos.get() / rows;
    Arrays.stream(thrown).filter(Objects::nonNull).forEach(failures::add);
    failures.rethrow();
  }

  @Override
  public @Nullable B next() {
    return stretches.get(0).next();
  }

  @Override
  public void succeed() {
    hasSucceeded = true;
    if (startedAt != 0 && rows > 0) {
      nanosPerRow = (double) (System.nanoTime() - startedAt) / rows;
    }
  }

  @Override
  public void end() {
    if (isNested) {
      if (isParallel) {
        Outbox.swap(outbox);
      }
      synchronized (core) {
        finish();
      }
    } else {
      if (isParallel) {
        core.endSharing();
      }
      finish();
    }
  }

  private void useStretches(int count) {
    while (stretches.size() < count) {
      stretches.add(newStretch());
    }
    stretchesUsed = count;
    for (int i = 0; hasCommands && i < count; i++) {
      stretches.get(i).openCommands();
    }
  }

  private void finish() {
    core.endIteration();
    close();
    isRunning = false;
    if (hasSucceeded) {
      markSeen();
    }
    if (hasCommands) {
      deliverCommands();
    }
  }

  private void deliverCommands() {
    for (int i = 0; i < stretchesUsed; i++) {
      closed.post(stretches.get(i).closeCommands());
    }
    try {
      if (hasSucceeded) {
        Outbox ofJob = isNested ? Outbox.current() : null;
        closed.deliverEvents(core.events().all());
        if (ofJob == null) {
          closed.merge(failures);
        } else {
          ofJob.takeFrom(closed);
        }
      }
    } finally {
      closed.discard();
    }
    failures.rethrow();
  }
}
