package dev.lanes.ecs.schedule;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.run.Outbox;
import dev.lanes.ecs.simd.PathLog;
import dev.lanes.ecs.tooling.Jobs;

/** A job in a group, with its timings and the commands that it has yet to merge. */
final class ScheduledJob implements Jobs.Described {
  final Job job;
  final Outbox outbox = new Outbox();

  /** Whether it has run since its outbox was last merged. */
  boolean hasRunShared;

  private long runs;
  private long lastNanos;
  private long totalNanos;
  private LoopPath path = LoopPath.SCALAR;

  ScheduledJob(Job job) {
    this.job = job;
  }

  void run(AnyWorld world, double dt) {
    PathLog.open();
    long started = System.nanoTime();
    try {
      job.run(world, dt);
    } finally {
      lastNanos = System.nanoTime() - started;
      totalNanos += lastNanos;
      runs++;
      path = PathLog.read();
    }
  }

  /** Runs while the world is shared, keeping its commands unless it throws. */
  void runShared(AnyWorld world, double dt) {
    Outbox outer = Outbox.swap(outbox);
    hasRunShared = true;
    boolean hasSucceeded = false;
    try {
      run(world, dt);
      hasSucceeded = true;
    } finally {
      Outbox.swap(outer);
      if (!hasSucceeded) {
        outbox.discard();
      }
    }
  }

  /** Returns how long its next run may take. Before the first, that is taken to be long. */
  long expectedNanos() {
    return runs == 0 ? Integer.MAX_VALUE : lastNanos;
  }

  LoopPath path() {
    return path;
  }

  Timing timing(String group) {
    return new Timing(group, job.name(), runs, lastNanos, totalNanos);
  }

  @Override
  public String name() {
    return job.name();
  }

  @Override
  public boolean mayWrite(Class<?> type) {
    return job.runsAlone() || job.written().contains(type);
  }

  @Override
  public String obstacle() {
    return job.obstacle();
  }
}
