package dev.lanes.ecs.save;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.state.Limits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Changes what a load accepts, or tells it of something that it needs. */
public final class LoadOption {
  /** What the options of one call come to. */
  static final class Settings {
    final Set<String> droppable = new HashSet<>();
    final Set<Consumer<? super Dropped>> reports = new LinkedHashSet<>();
    final Resources resources = new Resources();
    final List<Consumer<? super String>> danglingReports = new ArrayList<>();
    boolean refusesDangling;
    boolean dropsUnknown;
    int entities = Limits.DEFAULT.entities();
    int depth = Limits.DEFAULT.depth();
    int stringLength = Limits.DEFAULT.stringLength();
    long bytes = Limits.DEFAULT.bytes();
    DoubleConsumer progress = fraction -> {};

    Settings(LoadOption[] options) {
      for (LoadOption option : options) {
        option.change.accept(this);
      }
    }
  }

  private final Consumer<Settings> change;

  private LoadOption(Consumer<Settings> change) {
    this.change = change;
  }

  /**
   * Lets a load drop these components and fields, which the schema no longer has.
   *
   * @param report told of each that was dropped, once the load has succeeded
   * @param names such as {@code "Mana"}, {@code "Stats.luck"} or {@code "Bounds.min.z"}
   */
  public static LoadOption drop(Consumer<? super Dropped> report, String... names) {
    List<String> copy = List.of(names);
    return new LoadOption(
        settings -> {
          settings.droppable.addAll(copy);
          settings.reports.add(report);
        });
  }

  /** As {@link #drop}, for every component and field that the schema doesn't know. */
  public static LoadOption dropUnknown(Consumer<? super Dropped> report) {
    return new LoadOption(
        settings -> {
          settings.dropsUnknown = true;
          settings.reports.add(report);
        });
  }

  /**
   * Reports each reference that loads as null, and each edge that is left out, because its id names
   * no entity of the file.
   *
   * @param report told where each one is, once the load has succeeded
   */
  public static LoadOption reportDangling(Consumer<? super String> report) {
    return new LoadOption(settings -> settings.danglingReports.add(report));
  }

  /** Refuses a file that has anything that {@link #reportDangling} would report. */
  public static LoadOption refuseDangling() {
    return new LoadOption(settings -> settings.refusesDangling = true);
  }

  /**
   * Gives codecs and migrations a resource. A new world or a prefab keeps it. It comes before any
   * that an existing world has, and is not attached to that world.
   */
  public static <R> LoadOption resource(Class<R> type, R resource) {
    return new LoadOption(settings -> settings.resources.put(type, resource));
  }

  /** Sets the most entities that a file may have. The default is 50,000,000. */
  public static LoadOption maxEntities(int count) {
    checkLimit("maxEntities", count, Handles.MAX_SLOTS);
    return new LoadOption(settings -> settings.entities = count);
  }

  /** Sets how deep arrays and objects may nest, up to 2,000. The default is 1,000. */
  public static LoadOption maxDepth(int depth) {
    checkLimit("maxDepth", depth, Limits.MAX_DEPTH);
    return new LoadOption(settings -> settings.depth = depth);
  }

  /** Sets the most characters in one string or key. The default is 100,000,000. */
  public static LoadOption maxStringLength(int characters) {
    checkLimit("maxStringLength", characters, Integer.MAX_VALUE);
    return new LoadOption(settings -> settings.stringLength = characters);
  }

  /**
   * Sets the most bytes of the file, of its data once decompressed, and of the lanes that its
   * entities need. The default is 16 GiB.
   */
  public static LoadOption maxBytes(long bytes) {
    checkLimit("maxBytes", bytes, Long.MAX_VALUE);
    return new LoadOption(settings -> settings.bytes = bytes);
  }

  /** Reports a rising fraction, on the thread that loads. Only success reports 1. */
  public static LoadOption progress(DoubleConsumer listener) {
    return new LoadOption(settings -> settings.progress = listener);
  }

  private static void checkLimit(String name, long value, long highest) {
    if (value < 1 || value > highest) {
      throw new EcsException(name + " cannot be " + value + ". Pass 1 to " + highest + ".");
    }
  }
}
