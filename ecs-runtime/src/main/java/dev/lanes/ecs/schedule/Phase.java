package dev.lanes.ecs.schedule;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.base.Workers;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.tooling.Jobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Jobs that follow each other in a group: one that runs alone, or several that have declared their
 * access. Those are put in stages, each job in the first that is after all it conflicts with.
 */
final class Phase {
  /** Less work than this is done sooner than another thread can wake up and take it. */
  private static final long WORTH_SHARING_NANOS = 25_000;

  private final List<ScheduledJob> jobs = new ArrayList<>();
  private final List<List<ScheduledJob>> stages = new ArrayList<>();
  private final List<ScheduledJob> wanted = new ArrayList<>();
  private final Claims claims = new Claims();
  private final Failures failures = new Failures();

  /** Adds a job if it can join these, and returns whether it could. */
  boolean offer(ScheduledJob scheduled) {
    if (!jobs.isEmpty() && (scheduled.job.runsAlone() || jobs.get(0).job.runsAlone())) {
      return false;
    }
    int stage = claims.add(scheduled.job);
    if (stage == stages.size()) {
      stages.add(new ArrayList<>());
    }
    stages.get(stage).add(scheduled);
    jobs.add(scheduled);
    return true;
  }

  List<ScheduledJob> jobs() {
    return jobs;
  }

  List<List<ScheduledJob>> stages() {
    return stages;
  }

  /** With {@code afterStep}, jobs run one by one, and it hears of each run and each merge. */
  void run(
      AnyWorld world,
      double dt,
      Jobs.@Nullable Listener listener,
      @Nullable Consumer<String> afterStep) {
    if (jobs.get(0).job.runsAlone()) {
      if (jobs.get(0).job.isWanted()) {
        starting(jobs, listener);
        jobs.get(0).run(world, dt);
        finished(listener);
        if (afterStep != null) {
          afterStep.accept(jobs.get(0).name());
        }
      }
      return;
    }
    Core core = Internals.core(world);
    core.beginIteration();
    core.beginSharing();
    try {
      for (int stage = 0; stage < stages.size() && failures.isEmpty(); stage++) {
        List<ScheduledJob> running = wanted(stages.get(stage));
        starting(running, listener);
        runStage(running, core.workers(), world, dt, afterStep);
        finished(listener);
      }
    } finally {
      core.endSharing();
      core.endIteration();
      for (int i = 0; i < jobs.size(); i++) {
        merge(jobs.get(i), afterStep);
      }
    }
    failures.rethrow();
  }

  private void merge(ScheduledJob job, @Nullable Consumer<String> afterStep) {
    boolean isStep = job.hasRunShared;
    job.hasRunShared = false;
    job.outbox.merge(failures);
    if (afterStep != null && isStep) {
      failures.attempt(() -> afterStep.accept(job.name() + " (commands)"));
    }
  }

  private static void starting(List<ScheduledJob> stage, Jobs.@Nullable Listener listener) {
    if (listener != null) {
      listener.starting(stage);
    }
  }

  private static void finished(Jobs.@Nullable Listener listener) {
    if (listener != null) {
      listener.finished();
    }
  }

  private List<ScheduledJob> wanted(List<ScheduledJob> stage) {
    wanted.clear();
    for (int i = 0; i < stage.size(); i++) {
      try {
        if (stage.get(i).job.isWanted()) {
          wanted.add(stage.get(i));
        }
      } catch (RuntimeException | Error failure) {
        failures.add(failure);
      }
    }
    return wanted;
  }

  /** The whole stage runs even if a job throws, so that the threads make no difference. */
  private void runStage(
      List<ScheduledJob> stage,
      Workers workers,
      AnyWorld world,
      double dt,
      @Nullable Consumer<String> afterStep) {
    if (afterStep == null && workers.threads() > 1 && isWorthSharing(stage)) {
      @Nullable Throwable[] thrown =
          workers.run(stage.size(), number -> stage.get(number).runShared(world, dt));
      Arrays.stream(thrown).filter(Objects::nonNull).forEach(failures::add);
    } else {
      for (int i = 0; i < stage.size(); i++) {
        try {
          stage.get(i).runShared(world, dt);
          if (afterStep != null) {
            afterStep.accept(stage.get(i).name());
          }
        } catch (RuntimeException | Error failure) {
          failures.add(failure);
        }
      }
    }
  }

  private static boolean isWorthSharing(List<ScheduledJob> stage) {
    long total = 0;
    long longest = 0;
    for (int i = 0; i < stage.size(); i++) {
      total += stage.get(i).expectedNanos();
      longest = Math.max(longest, stage.get(i).expectedNanos());
    }
    return total - longest > WORTH_SHARING_NANOS;
  }
}
