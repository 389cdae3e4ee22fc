package weather;

import dev.lanes.ecs.annotations.ForEach;

/** Makes a record that an incremental build finds already compiled. */
final class Frost {
  private Frost() {}

  @ForEach(vectorised = true)
  static Air run(Air air) {
    return air.heat() < 10 ? new Air(-5, air.damp()) : air;
  }
}
