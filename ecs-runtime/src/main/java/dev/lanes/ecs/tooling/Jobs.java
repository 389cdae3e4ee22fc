package dev.lanes.ecs.tooling;

import dev.lanes.ecs.schedule.Schedule;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jobs of one schedule, and a way to hear when they run. */
@SuppressWarnings({
  "NullAway.Init",
  "exports"
}) // Schedule sets the opener before it has an instance
public final class Jobs {
  /** A job in a group. */
  public interface Described {
    /** Returns its name in timings. */
    String name();

    /** Returns whether it has declared that it writes this type, or has declared nothing. */
    boolean mayWrite(Class<?> type);

    /** Returns why the processor gave it no kernel, or an empty string. */
    String obstacle();
  }

  /** Is called on the schedule's thread, while no job runs. */
  public interface Listener {
    /** Precedes some jobs, of which at most one writes any type. The list is reused. */
    void starting(List<? extends Described> stage);

    /** Follows them, but may not if one throws. */
    void finished();
  }

  private static Function<Schedule, Jobs> opener;

  private final Supplier<Stream<? extends Described>> all;
  private volatile @Nullable Listener listener;

  /** For a schedule. */
  public Jobs(Supplier<Stream<? extends Described>> all) {
    this.all = all;
  }

  /** For the class of schedules. */
  public static void open(Function<Schedule, Jobs> given) {
    opener = given;
  }

  /** Returns those of a schedule. */
  public static Jobs of(Schedule schedule) {
    return opener.apply(schedule);
  }

  /** Returns the obstacle of each job, in the order of {@link Schedule#timings}. */
  public List<String> obstacles() {
    return all.get().map(Described::obstacle).toList();
  }

  /** Returns who is listening. */
  public @Nullable Listener listener() {
    return listener;
  }

  /** Replaces the listener. */
  public void setListener(@Nullable Listener listener) {
    this.listener = listener;
  }
}
