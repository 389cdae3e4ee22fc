package dev.lanes.ecs.run;

import dev.lanes.ecs.spi.Batch;
import dev.lanes.ecs.spi.BatchLoop;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.Failures;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.Table;
import dev.lanes.ecs.storage.TableQuery;
import dev.lanes.ecs.storage.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One system's loop on one world, used again for each run. */
public final class SystemRun implements BatchLoop {
  /** Less work than this is done sooner than another thread can wake up and help. */
  private static final double WORTH_SPLITTING_NANOS = 50_000;

  /** Several for each thread, so that one that starts late or gets slow rows holds up no other. */
  private static final int STRETCHES_PER_THREAD = 8;

  /** Reading the clock costs as much as a tiny system, so one run in this many is timed. */
  private static final int TIMED_EVERY = 32;

  private final Storage storage;
  private final TableQuery query;
  private final RowFilter filter;
  private final boolean isParallel;
  private final boolean hasCommands;
  private final Stretch whole;
  private final List<Stretch> stretches = new ArrayList<>();

  /** High at first, so that a system that runs only once is split. */
  private double nanosPerRow = WORTH_SPLITTING_NANOS;

  private int runs;
  private boolean isRunning;
  private boolean isNested;
  private boolean hasSucceeded;
  private @Nullable Outbox outbox;
  private int stretchesUsed;
  private Table[] tables = {};
  private int rows;
  private long startedAt;

  public SystemRun(
      TableQuery query,
      List<ComponentStore<?, ?>> watched,
      boolean isParallel,
      boolean hasCommands) {
    this(query, new RowFilter(query, watched), isParallel, hasCommands);
  }

  private SystemRun(TableQuery query, RowFilter filter, boolean isParallel, boolean hasCommands) {
    this.query = query;
    this.filter = filter;
    this.isParallel = isParallel;
    this.hasCommands = hasCommands;
    storage = query.storage();
    whole = new Stretch(filter, storage.components());
    stretches.add(whole);
  }

  /** Starts a run. While the world is shared, the caller holds its lock. */
  public BatchLoop begin() {
    if (isRunning) {
      return new SystemRun(query, filter, isParallel, hasCommands).begin();
    }
    tables = query.matches();
    if (filter.watches()) {
      filter.catchUp(tables);
    }
    isRunning = true;
    hasSucceeded = false;
    isNested = storage.isShared();
    stretchesUsed = 1;
    whole.begin(tables, 0, Integer.MAX_VALUE);
    storage.beginIteration();
    if (isParallel && !isNested) {
      storage.beginSharing();
    } else if (isParallel) {
      // Other threads have none, and this one must refuse what they would.
      outbox = Outbox.swap(null);
    }
    return this;
  }

  @Override
  public boolean isWorthSplitting() {
    rows = 0;
    for (Table table : tables) {
      rows += table.size();
    }
    boolean isWorth = rows * nanosPerRow > WORTH_SPLITTING_NANOS && storage.workers().threads() > 1;
    startedAt = !isWorth && runs++ % TIMED_EVERY == 0 ? System.nanoTime() : 0;
    return isWorth;
  }

  @Override
  public void split(Batch.Body body) {
    Workers workers = storage.workers();
    int count = (int) Math.min(rows, (long) workers.threads() * STRETCHES_PER_THREAD);
    while (stretches.size() < count) {
      stretches.add(new Stretch(filter, storage.components()));
    }
    stretchesUsed = count;
    AtomicLong nanos = new AtomicLong();
    @Nullable Throwable[] thrown =
        workers.run(
            count,
            number -> {
              long started = System.nanoTime();
              Stretch stretch = stretches.get(number);
              stretch.begin(
                  tables,
                  (int) ((long) rows * number / count),
                  (int) (rows * (number + 1L) / count));
              while (stretch.advance()) {
                body.run(stretch);
              }
              nanos.addAndGet(System.nanoTime() - started);
            });
    nanosPerRow = (double) nanos.get() / rows;
    Failures failures = new Failures();
    Arrays.stream(thrown).filter(Objects::nonNull).forEach(failures::add);
    failures.rethrow();
  }

  @Override
  public @Nullable Batch next() {
    return whole.advance() ? whole : null;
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
      synchronized (storage) {
        finish();
      }
    } else {
      if (isParallel) {
        storage.endSharing();
      }
      finish();
    }
  }

  private void finish() {
    storage.endIteration();
    isRunning = false;
    if (hasSucceeded && filter.watches()) {
      filter.markSeen(tables);
    }
    if (hasCommands) {
      deliverCommands();
    }
  }

  private void deliverCommands() {
    try {
      for (int i = 0; hasSucceeded && i < stretchesUsed; i++) {
        List<Call> calls = stretches.get(i).commands().close();
        if (isNested) {
          Outbox.post(calls);
        } else {
          for (int call = 0; call < calls.size(); call++) {
            calls.get(call).merge(storage);
          }
        }
      }
    } finally {
      for (int i = 0; i < stretchesUsed; i++) {
        stretches.get(i).commands().close().clear();
      }
    }
  }
}
