package weather;

import dev.lanes.ecs.annotations.ForEach;
import stats.HealthRef;

/** Writes the library's component. */
final class Hail {
  private Hail() {}

  @ForEach(vectorised = true)
  static void run(AirView air, HealthRef health) {
    if (air.heat() < 20) {
      health.setPoints(7);
    }
  }
}
