package weather;

import dev.lanes.ecs.annotations.ForEach;
import stats.Scales;

/** Reads a constant of the library's. */
final class River {
  private River() {}

  @ForEach(vectorised = true)
  static void run(AirRef air) {
    if (air.damp() > Scales.FLOOD) {
      air.setHeat(0);
    }
  }
}
