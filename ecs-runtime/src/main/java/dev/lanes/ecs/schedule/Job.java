package dev.lanes.ecs.schedule;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.storage.Internals;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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

  static {
    Internals.openJobs(
        (job, preparation) -> job.with(new Origin(preparation, job.origin.obstacle)),
        (job, obstacle) -> job.with(new Origin(job.origin.preparation, obstacle)));
  }

  /**
   * @param isDeclared false if it may touch anything
   */
  private record Access(boolean isDeclared, Set<Class<?>> reads, Set<Class<?>> writes) {}

  /** What generated code adds to the job of a system. */
  private record Origin(Consumer<AnyWorld> preparation, String obstacle) {}

  private final String name;
  private final DoubleBody body;
  private final Access access;
  private final @Nullable BooleanSupplier condition;
  private final Origin origin;

  private Job(
      String name,
      DoubleBody body,
      Access access,
      @Nullable BooleanSupplier condition,
      Origin origin) {
    this.name = Objects.requireNonNull(name, "name");
    this.body = Objects.requireNonNull(body, "body");
    this.access = access;
    this.condition = condition;
    this.origin = origin;
  }

  /** Returns a job that runs alone. */
  public static Job of(String name, Body body) {
    Objects.requireNonNull(body, "body");
    return ofDouble(name, (world, dt) -> body.run(world, (float) dt));
  }

  /** As {@link #of}, for a simulation in doubles. */
  public static Job ofDouble(String name, DoubleBody body) {
    return new Job(
        name, body, new Access(false, Set.of(), Set.of()), null, new Origin(world -> {}, ""));
  }

  /** Returns this job, declared to read these components, relations or resources too. */
  public Job reads(Class<?>... types) {
    return new Job(
        name, body, new Access(true, union(access.reads, types), access.writes), condition, origin);
  }

  /** Returns this job, declared to write these components, relations or resources too. */
  public Job writes(Class<?>... types) {
    return new Job(
        name, body, new Access(true, access.reads, union(access.writes, types)), condition, origin);
  }

  /**
   * Returns a job that is skipped unless the condition holds, as well as any that this one has. It
   * is asked on the schedule's thread, just before the job's stage. If it reads what another job of
   * the group writes, add that to {@link #reads}.
   */
  public Job when(BooleanSupplier condition) {
    return new Job(name, body, access, both(this.condition, condition), origin);
  }

  /** Returns the name in timings. Two jobs of one name never run side by side. */
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }

  static BooleanSupplier both(@Nullable BooleanSupplier first, BooleanSupplier second) {
    Objects.requireNonNull(second, "condition");
    return first == null ? second : () -> first.getAsBoolean() && second.getAsBoolean();
  }

  boolean isWanted() {
    return condition == null || condition.getAsBoolean();
  }

  boolean runsAlone() {
    return !access.isDeclared;
  }

  Set<Class<?>> read() {
    return access.reads;
  }

  Set<Class<?>> written() {
    return access.writes;
  }

  void prepare(AnyWorld world) {
    origin.preparation.accept(world);
  }

  String obstacle() {
    return origin.obstacle;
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

  private Job with(Origin other) {
    return new Job(name, body, access, condition, other);
  }

  private static Set<Class<?>> union(Set<Class<?>> known, Class<?>[] more) {
    Set<Class<?>> union = new HashSet<>(known);
    union.addAll(List.of(more));
    return union;
  }
}
