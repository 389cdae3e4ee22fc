package weather;

import dev.lanes.ecs.annotations.ForEach;
import stats.Season;

/** Compares a constant of the library's enum. */
final class Snow {
  private Snow() {}

  @ForEach(vectorised = true)
  static void run(AirRef air, Season season) {
    if (season == Season.WINTER && air.damp() > 50) {
      air.setHeat(-1);
    }
  }
}
