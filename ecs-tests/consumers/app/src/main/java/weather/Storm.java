package weather;

import dev.lanes.ecs.annotations.ForEach;

/** Compares and stores an enum's constants. */
final class Storm {
  private Storm() {}

  @ForEach(vectorised = true)
  static void run(CoverRef cover) {
    if (cover.sky() == Sky.GREY) {
      cover.setSky(Sky.BLACK);
    }
  }
}
