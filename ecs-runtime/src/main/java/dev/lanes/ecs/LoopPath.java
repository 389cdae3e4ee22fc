package dev.lanes.ecs;

/** How a system last went over its rows: on its {@link Kernels kernel}, or why not. */
public enum LoopPath {
  /** It has no kernel, ran on a fixed world, or met no archetype of 32 rows or more. */
  SCALAR,

  /** The JVM lacks {@code --add-modules jdk.incubator.vector}, or kernels are switched off. */
  OFF,

  /**
   * This JVM or processor cannot run the kernel well, or a component or an enum has changed since
   * the system was compiled.
   */
  UNSUPPORTED,

  /** The scalar loop was faster when last timed. */
  SLOWER,

  /** The system has not run enough to be worth a kernel, or HotSpot is still compiling that. */
  WARMING,

  /** The scalar loop ran so as to be timed against the kernel. */
  TRIAL,

  /** The kernel ran. */
  KERNEL
}
