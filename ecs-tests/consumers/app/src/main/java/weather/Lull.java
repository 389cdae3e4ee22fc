package weather;

import dev.lanes.ecs.annotations.ForEach;

/** Nothing calls its systems, so they can be removed. */
final class Lull {
  private Lull() {}

  @ForEach(vectorised = true)
  static void cool(AirRef air) {
    air.setHeat(air.heat() > 1 ? air.heat() - 1 : 0);
  }

  @ForEach(vectorised = true)
  static void dry(AirRef air) {
    air.setDamp(air.damp() > 1 ? air.damp() - 1 : 0);
  }
}
