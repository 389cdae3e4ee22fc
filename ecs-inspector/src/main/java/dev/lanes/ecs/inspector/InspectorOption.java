package dev.lanes.ecs.inspector;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.schedule.Schedule;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes how an {@link Inspector} starts. Of two options that decide one thing, the later wins.
 */
public final class InspectorOption {
  /** What the options of one call come to. */
  static final class Settings {
    int port;
    @Nullable Schedule schedule;
    @Nullable Class<? extends Record> hierarchy;

    Settings(InspectorOption[] options) {
      for (InspectorOption option : options) {
        option.change.accept(this);
      }
    }
  }

  private final Consumer<Settings> change;

  private InspectorOption(Consumer<Settings> change) {
    this.change = change;
  }

  /** Listens on this port. The default, 0, picks a free one. */
  public static InspectorOption port(int port) {
    if (port < 0 || port > 65_535) {
      throw new EcsException("There is no port " + port + ". Pass a number from 0 to 65535.");
    }
    return new InspectorOption(settings -> settings.port = port);
  }

  /** Plots the times of this schedule's jobs. */
  public static InspectorOption timings(Schedule schedule) {
    return new InspectorOption(settings -> settings.schedule = schedule);
  }

  /**
   * Nests the outline by this exclusive, acyclic relation, whose sources are the children. The
   * default is the schema's first such relation.
   */
  public static InspectorOption hierarchy(Class<? extends Record> relation) {
    return new InspectorOption(settings -> settings.hierarchy = relation);
  }
}
