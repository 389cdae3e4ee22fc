package dev.lanes.ecs.simd;

import dev.lanes.ecs.LoopPath;

/** Tells a schedule which path the systems of a job took, whatever the job calls. */
public final class PathLog {
  private static final ThreadLocal<LoopPath> SO_FAR = new ThreadLocal<>();

  private PathLog() {}

  /** Starts on a job. */
  public static void open() {
    if (Pilots.HAS_VECTORS) {
      SO_FAR.set(LoopPath.SCALAR);
    }
  }

  /** Returns the path nearest to a kernel that this thread has taken since it opened the log. */
  public static LoopPath read() {
    return Pilots.HAS_VECTORS ? SO_FAR.get() : LoopPath.OFF;
  }

  static void note(LoopPath path) {
    LoopPath soFar = SO_FAR.get();
    if (soFar != null && path.compareTo(soFar) > 0) {
      SO_FAR.set(path);
    }
  }

  static LoopPath furthest(LoopPath a, LoopPath b) {
    return a.compareTo(b) > 0 ? a : b;
  }
}
