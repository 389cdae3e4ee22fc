package dev.lanes.ecs.schedule;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.tooling.Jobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Runs groups of jobs on a world, in the order that they were made. Fixed groups that follow each
 * other take turns by when their ticks fall due, so the frame rate doesn't change their order.
 *
 * <p>The result is the same on any number of threads. An exception from a job reaches the caller
 * once its stage has finished; the frame ends there, and the world remains usable.
 */
public final class Schedule {
  static {
    Jobs.open(schedule -> schedule.tools);
  }

  private final AnyWorld world;
  private final List<Group> groups = new ArrayList<>();
  private final Jobs tools = new Jobs(() -> groups.stream().flatMap(Group::scheduledJobs));
  private boolean isAdvancing;

  /**
   * Makes a schedule with no groups, which uses the world's {@link AnyWorld#setThreads threads}.
   */
  public Schedule(AnyWorld world) {
    this.world = Objects.requireNonNull(world, "world");
  }

  /** Adds a group that runs once in each {@link #advance}, with that call's time as {@code dt}. */
  public Group everyFrame(String name) {
    return add(new Group(world, tools, name, 0));
  }

  /** Adds a group that runs at a fixed rate, with 1 over that as {@code dt}. */
  public Group fixed(String name, double ticksPerSecond) {
    if (!(ticksPerSecond > 0 && Double.isFinite(ticksPerSecond))) {
      throw new EcsException(
          "Group "
              + name
              + " cannot run "
              + ticksPerSecond
              + " times a second. Pass a number above 0.");
    }
    return add(new Group(world, tools, name, ticksPerSecond));
  }

  /** Runs one frame, given the seconds since the last. */
  public void advance(double seconds) {
    if (!(seconds >= 0 && Double.isFinite(seconds))) {
      throw new EcsException("Cannot advance by " + seconds + " seconds. Pass a number from 0.");
    }
    if (isAdvancing) {
      throw new EcsException(
          "Cannot advance a schedule from within its own frame. Call it once a frame.");
    }
    isAdvancing = true;
    try {
      runFrame(seconds);
    } finally {
      isAdvancing = false;
    }
  }

  /** Returns a new list of every job's timing, in order. {@link #paths} says how each ran. */
  public List<Timing> timings() {
    return groups.stream().flatMap(Group::timings).toList();
  }

  /**
   * Returns a new list of the path that each job's latest run took, in the order of {@link
   * #timings}. Of several systems or archetypes in one job, it gives the nearest to a kernel.
   */
  public List<LoopPath> paths() {
    return groups.stream().flatMap(Group::paths).toList();
  }

  private Group add(Group group) {
    groups.add(group);
    return group;
  }

  private void runFrame(double seconds) {
    int count = groups.size();
    for (int i = 0; i < count; i++) {
      groups.get(i).addTime(seconds);
    }
    int firstFixed = 0;
    for (int i = 0; i < count; i++) {
      if (!groups.get(i).isFixed()) {
        catchUp(firstFixed, i);
        groups.get(i).run(seconds);
        firstFixed = i + 1;
      }
    }
    catchUp(firstFixed, count);
  }

  private void catchUp(int first, int end) {
    while (true) {
      Group earliest = null;
      for (int i = first; i < end; i++) {
        earliest = groups.get(i).isDueBefore(earliest) ? groups.get(i) : earliest;
      }
      if (earliest == null) {
        return;
      }
      earliest.runDueTick();
    }
  }
}
