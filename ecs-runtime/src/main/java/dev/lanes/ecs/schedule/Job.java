package dev.lanes.ecs.schedule;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Work for a {@link Group}, and what it reads and writes. For each {@code @ForEach} method {@code
 * move}, the generated {@code moveJob} returns one.
 *
 * <p>A job runs alone, on the calling thread, until {@link #reads} or {@link #writes} declares its
 * access. It may then run beside others on any thread, and may change structure only through the
 * {@code Commands} of systems that it calls.
 */
public final class Job {
  /** What a job does in one tick of {@code dt} seconds. */
  public interface Body {
    /** Does it. A checked exception reaches the caller as the cause of an {@code EcsException}. */
    void run(AnyWorld world, float dt) throws Throwable;
  }

  /** As {@link Body}, with no rounding of {@code dt}. */
  public interface DoubleBody {
    /** Does it. */
    void run(AnyWorld world, double dt) throws Throwable;
  }

  private final String name;
  private final DoubleBody body;
  private final boolean isDeclared;
  private final Set<Class<?>> reads;
  private final Set<Class<?>> writes;

  private Job(
      String name, DoubleBody body, boolean isDeclared, Set<Class<?>> reads, Set<Class<?>> writes) {
    this.name = Objects.requireNonNull(name, "name");
    this.body = Objects.requireNonNull(body, "body");
    this.isDeclared = isDeclared;
    this.reads = reads;
    this.writes = writes;
  }

  /** Returns a job that runs alone. */
  public static Job of(String name, Body body) {
    Objects.requireNonNull(body, "body");
    return ofDouble(name, (world, dt) -> body.run(world, (float) dt));
  }

  /** As {@link #of}, for a simulation in doubles. */
  public static Job ofDouble(String name, DoubleBody body) {
    return new Job(name, body, false, Set.of(), Set.of());
  }

  /** Returns this job, declared to read these components, relations or resources too. */
  public Job reads(Class<?>... types) {
    return new Job(name, body, true, union(reads, types), writes);
  }

  /** Returns this job, declared to write these components, relations or resources too. */
  public Job writes(Class<?>... types) {
    return new Job(name, body, true, reads, union(writes, types));
  }

  /** Returns the name in timings. Two jobs of one name never run side by side. */
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }

  boolean runsAlone() {
    return !isDeclared;
  }

  Set<Class<?>> read() {
    return reads;
  }

  Set<Class<?>> written() {
    return writes;
  }

  void run(AnyWorld world, double dt) {
    try {
      body.run(world, dt);
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable checked) {
      throw new EcsException(name + " failed with " + checked, checked);
    }
  }

  private static Set<Class<?>> union(Set<Class<?>> known, Class<?>[] more) {
    Set<Class<?>> union = new HashSet<>(known);
    union.addAll(List.of(more));
    return union;
  }
}
