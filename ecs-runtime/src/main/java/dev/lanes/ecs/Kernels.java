package dev.lanes.ecs;

import dev.lanes.ecs.simd.Pilots;
import java.util.Map;
import java.util.Objects;

/**
 * Controls the SIMD kernels that the processor derives from systems, for the whole JVM. They run
 * only under {@code java --add-modules jdk.incubator.vector}, and never change a result.
 */
public final class Kernels {
  /** When kernels run. The system property {@code lanes.kernels} can name the first one. */
  public enum Mode {
    /** Never, so that a debugger stops in each system for each entity. */
    OFF,

    /** Once HotSpot has compiled them, and while they are the faster. This is the default. */
    AUTO,

    /** From the first call, however slow that is. It is for tests. */
    ALWAYS
  }

  private Kernels() {}

  /** Sets the mode, from the next call of each system. */
  public static void setMode(Mode mode) {
    Pilots.setMode(Objects.requireNonNull(mode, "mode"));
  }

  /**
   * Waits until HotSpot has compiled the kernels of the systems that have run so far, as a loading
   * screen or a benchmark may want to. An interrupt ends the wait, and stays set.
   */
  public static void warmUp() {
    Pilots.warmUp();
  }

  /**
   * Returns the last path of each system that could have run on a kernel, by a name such as {@code
   * Physics.move}, in the order of those names.
   */
  public static Map<String, LoopPath> paths() {
    return Pilots.paths();
  }
}
