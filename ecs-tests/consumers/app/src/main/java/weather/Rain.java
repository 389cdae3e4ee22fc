package weather;

import dev.lanes.ecs.annotations.ForEach;

/** Calls a helper. */
final class Rain {
  private Rain() {}

  @ForEach(vectorised = true)
  static void run(AirRef air) {
    if (isWet(air.damp())) {
      air.setDamp(0);
    }
  }

  private static boolean isWet(int damp) {
    return damp > 80;
  }
}
