package dev.lanes.ecs.spi;

import org.teavm.interop.PlatformMarker;

/** Where the code runs. For generated code, and the runtime's own. */
public final class Platform {
  private Platform() {}

  /**
   * Returns false on a JVM. TeaVM makes each direct call true, and drops the code that is then dead
   * before it looks for classes that it lacks.
   */
  @PlatformMarker
  public static boolean isTeaVm() {
    return false;
  }
}
