package dev.lanes.ecs.schedule;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.tooling.Jobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Jobs that run together, each frame or at a fixed rate. Those that conflict run in the order
 * added, and others may run side by side. Each tick ends with {@code world.update()}.
 */
public final class Group {
  /** The fraction of a tick that rounding may leave it short by. */
  private static final double SLACK = 1e-6;

  private static final int DEFAULT_CATCH_UP = 5;

  private final AnyWorld world;
  private final Jobs tools;
  private final String name;

  /** Ticks a second, or 0 for one each frame. */
  private final double rate;

  private final List<Phase> phases = new ArrayList<>();
  private @Nullable BooleanSupplier condition;
  private int maxCatchUp = DEFAULT_CATCH_UP;
  private @Nullable DoubleRun doubleRun;
  private @Nullable HashLog hashes;

  /** The ticks that are owed, and the fraction of the next. */
  private double due;

  private long ticks;

  Group(AnyWorld world, Jobs tools, String name, double rate) {
    this.tools = tools;
    this.world = world;
    this.name = Objects.requireNonNull(name, "name");
    this.rate = rate;
  }

  /** Adds jobs after those that it has, and returns this group. */
  public Group add(Job... jobs) {
    List.of(jobs).forEach(job -> job.prepare(world));
    for (Job job : jobs) {
      ScheduledJob scheduled = new ScheduledJob(job);
      if (phases.isEmpty() || !phases.get(phases.size() - 1).offer(scheduled)) {
        phases.add(new Phase());
        phases.get(phases.size() - 1).offer(scheduled);
      }
    }
    return this;
  }

  /**
   * Pauses the group whenever the condition is false, or one that it was given before. It is asked
   * before each tick. A paused group runs nothing, counts no tick, and is not owed the time later.
   */
  public Group when(BooleanSupplier condition) {
    this.condition = Job.both(this.condition, condition);
    return this;
  }

  /**
   * Sets the most ticks that one frame may run, which is 5 at first, and returns this group. Time
   * beyond those is dropped, so a slow frame slows the game and doesn't make the next one slower.
   */
  public Group maxCatchUp(int ticks) {
    if (ticks < 1) {
      throw new EcsException(
          "Group " + name + " cannot catch up " + ticks + " ticks. Pass 1 or more.");
    }
    maxCatchUp = ticks;
    return this;
  }

  /**
   * Turns a check for tests on or off, and returns this group. Each tick then runs twice from a
   * snapshot, and one whose runs differ ends in an {@link EcsException} that names the job, the
   * entity, the field and both values. Nothing may be queued when a tick starts.
   */
  public Group checkDeterminism(boolean isOn) {
    doubleRun = isOn ? new DoubleRun(world) : null;
    return this;
  }

  /** Has each tick add its hashes to a log, or for null stops that, and returns this group. */
  @SuppressWarnings("exports") // JSpecify: see module-info
  public Group recordHashes(@Nullable HashLog log) {
    hashes = log;
    return this;
  }

  /** Runs one tick of a fixed group now, as a test or a server may. It uses up none of its time. */
  public void tick() {
    if (!isFixed()) {
      throw new EcsException("Group " + name + " has no fixed step. Call advance on its schedule.");
    }
    run(1 / rate);
  }

  /**
   * Returns how far it is from its last tick to its next, from 0 to 1: the weight of the newer
   * state when drawing between two. It is 0 for a group that runs each frame.
   */
  public double interpolation() {
    return Math.max(0, Math.min(1, due));
  }

  /** Returns how many ticks have finished. */
  public long ticks() {
    return ticks;
  }

  /** Returns the names of its jobs, stage by stage. Those of one stage may run side by side. */
  public List<List<String>> stages() {
    return phases.stream()
        .flatMap(phase -> phase.stages().stream())
        .map(stage -> stage.stream().map(scheduled -> scheduled.job.name()).toList())
        .toList();
  }

  boolean isFixed() {
    return rate > 0;
  }

  void addTime(double seconds) {
    if (!isFixed() || isPaused()) {
      return;
    }
    due += Math.min(seconds * rate, Integer.MAX_VALUE);
    due -= Math.max(0, Math.floor(due + SLACK) - maxCatchUp);
  }

  /** Returns whether it has a tick that fell due before any of another group's. */
  boolean isDueBefore(@Nullable Group other) {
    return due + SLACK >= 1
        && (other == null || (due - 1 - SLACK) / rate > (other.due - 1) / other.rate);
  }

  void runDueTick() {
    due--;
    tick();
  }

  void run(double dt) {
    if (isPaused()) {
      return;
    }
    Core core = Internals.core(world);
    core.requireNoIteration("run a schedule");
    String finding = null;
    if (doubleRun == null) {
      runOnce(core, dt, null);
    } else {
      finding = doubleRun.check(afterStep -> runOnce(core, dt, afterStep));
    }
    ticks++;
    if (finding != null) {
      throw new EcsException(
          "Tick %s of group %s is not deterministic: %s".formatted(ticks - 1, name, finding));
    }
  }

  Stream<Timing> timings() {
    return scheduledJobs().map(scheduled -> scheduled.timing(name));
  }

  Stream<LoopPath> paths() {
    return scheduledJobs().map(ScheduledJob::path);
  }

  Stream<ScheduledJob> scheduledJobs() {
    return phases.stream().flatMap(phase -> phase.jobs().stream());
  }

  private void runOnce(Core core, double dt, @Nullable Consumer<String> check) {
    core.events().dropRead();
    Consumer<String> afterStep = hashes == null ? check : hashes.beginTick(core, check);
    for (int i = 0; i < phases.size(); i++) {
      phases.get(i).run(world, dt, tools.listener(), afterStep);
    }
    world.update();
    if (afterStep != null) {
      afterStep.accept("update()");
    }
    if (isFixed()) {
      core.events().endTick();
    }
  }

  private boolean isPaused() {
    return condition != null && !condition.getAsBoolean();
  }
}
