package weather;

import dev.lanes.ecs.annotations.ForEach;

/** Reads a constant of another file. */
final class Fog {
  private Fog() {}

  @ForEach(vectorised = true)
  static void run(AirRef air) {
    if (air.heat() < Limits.DEW_POINT) {
      air.setDamp(100);
    }
  }
}
