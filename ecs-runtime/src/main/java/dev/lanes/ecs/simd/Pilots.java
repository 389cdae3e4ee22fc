package dev.lanes.ecs.simd;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Kernels.Mode;
import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.spi.Platform;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The JVM's kernels, and its switch. */
public final class Pilots {
  public static final boolean HAS_VECTORS = !Platform.isTeaVm() && vectorModule().isPresent();

  /** Weak, so that a game's classes can be unloaded. */
  private static final Set<Pilot> CALLED = Collections.newSetFromMap(new WeakHashMap<>());

  private static volatile @Nullable Mode mode;

  private Pilots() {}

  public static Optional<Module> vectorModule() {
    return ModuleLayer.boot().findModule("jdk.incubator.vector");
  }

  public static void setMode(Mode chosen) {
    mode = chosen;
  }

  public static void warmUp() {
    if (!Platform.isTeaVm() && HAS_VECTORS && mode() != Mode.OFF) {
      List<Pilot> pilots = called();
      pilots.forEach(Pilot::compileSoon);
      Warmer.awaitAll();
    }
  }

  public static Map<String, LoopPath> paths() {
    Map<String, LoopPath> paths = new TreeMap<>();
    called().forEach(pilot -> paths.merge(pilot.system(), pilot.lastPath(), PathLog::furthest));
    return Collections.unmodifiableMap(paths);
  }

  static Mode mode() {
    Mode known = mode;
    if (known == null) {
      known = parse(System.getProperty("lanes.kernels", "auto"));
      mode = known;
    }
    return known;
  }

  static synchronized void add(Pilot pilot) {
    CALLED.add(pilot);
  }

  private static synchronized List<Pilot> called() {
    return List.copyOf(CALLED);
  }

  private static Mode parse(String name) {
    for (Mode each : Mode.values()) {
      if (each.name().equalsIgnoreCase(name.strip())) {
        return each;
      }
    }
    throw new EcsException(
        "The system property lanes.kernels is \"" + name + "\". Set it to off, auto or always.");
  }
}
