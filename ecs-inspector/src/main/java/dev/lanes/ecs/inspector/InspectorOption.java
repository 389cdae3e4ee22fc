package dev.lanes.ecs.inspector;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.schedule.Schedule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes how an {@link Inspector} starts. Of two options that decide one thing, the later wins.
 */
public final class InspectorOption {
  /** What the options of one call come to. */
  static final class Settings {
    final Map<String, Prefab> prefabs = new LinkedHashMap<>();
    final List<Consumer<AnyWorld>> resourceSetters = new ArrayList<>();
    int port;
    long timelineBytes;
    @Nullable Viewport viewport;
    @Nullable Consumer<Path> player;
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

  /** Profiles this schedule's jobs, and lets the timeline say which of them wrote a field. */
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

  /** Draws the entities, where they can be selected, dragged and placed. */
  public static InspectorOption viewport(Viewport viewport) {
    Objects.requireNonNull(viewport, "viewport");
    return new InspectorOption(settings -> settings.viewport = viewport);
  }

  /** Offers a prefab to place. Give one of these for each. */
  public static InspectorOption prefab(String name, Prefab prefab) {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(prefab, "prefab");
    return new InspectorOption(settings -> settings.prefabs.put(name, prefab));
  }

  /**
   * Gives a level editor's world a resource, for its codecs and migrations. They use it on the
   * editor's own thread. {@link Inspector#attach} ignores it, since a game's world has its own.
   */
  public static <R> InspectorOption resource(Class<R> type, R resource) {
    Objects.requireNonNull(type, "type");
    Objects.requireNonNull(resource, "resource");
    return new InspectorOption(
        settings -> settings.resourceSetters.add(world -> world.setResource(type, resource)));
  }

  /**
   * Has each poll update the world and take a snapshot, so that the page can go back in time. The
   * oldest are dropped to stay within this many bytes. A level editor ignores it.
   */
  public static InspectorOption timeline(long bytes) {
    if (bytes <= 0) {
      throw new EcsException(
          "A timeline cannot have " + bytes + " bytes. Pass a budget, such as 64 << 20.");
    }
    return new InspectorOption(settings -> settings.timelineBytes = bytes);
  }

  /**
   * Gives a level editor a Play button, which saves the level and then passes its file to this. It
   * is called on one of the inspector's threads, and should start the game and return. If it
   * throws, the page shows the message.
   */
  public static InspectorOption onPlay(Consumer<Path> player) {
    Objects.requireNonNull(player, "player");
    return new InspectorOption(settings -> settings.player = player);
  }
}
