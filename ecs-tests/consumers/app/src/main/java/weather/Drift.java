package weather;

import dev.lanes.ecs.annotations.ForEach;

/** Makes a nested record that gains a constructor. */
final class Drift {
  private Drift() {}

  @ForEach
  static Front run(Front front) {
    return front.centre().x() > 40 ? new Front(new Spot(front.centre().x() * 2, 0)) : front;
  }
}
