package weather;

import dev.lanes.ecs.annotations.ForEach;

/** Makes a component that gains a constructor. */
final class Wind {
  private Wind() {}

  @ForEach
  static Gust run(Gust gust) {
    return gust.speed() > 40 ? new Gust(gust.speed() * 2) : gust;
  }
}
