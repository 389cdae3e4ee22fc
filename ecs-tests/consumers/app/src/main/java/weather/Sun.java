package weather;

import dev.lanes.ecs.annotations.ForEach;

/** Has all that it needs in its body. */
final class Sun {
  private Sun() {}

  @ForEach(vectorised = true)
  static void run(AirRef air) {
    if (air.damp() < 50) {
      air.setHeat(air.heat() + 2);
    }
  }
}
