package dev.lanes.benchmarks;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Schema;

/** The records and the system of the benchmarks of snapshots. */
@Schema(
    maxEntities = 1000,
    components = {
      Rollback.Place.class,
      Rollback.Speed.class,
      Rollback.Life.class,
      Frozen.class,
      Rollback.Clock.class
    })
final class Rollback {
  @Component
  record Place(float x, float y, float z) {}

  @Component
  record Speed(float x, float y, float z) {}

  @Component
  record Life(short now, short most) {}

  @Component(singleton = true)
  record Clock(int tick) {}

  private Rollback() {}

  static <W extends AnyWorld> W populate(W world, int entities) {
    for (int n = 0; n < entities; n++) {
      world.spawn(new Place(n, -n, 0), new Speed(n % 7, n % 5, 1), new Life((short) 9, (short) 9));
    }
    world.update();
    return world;
  }

  @ForEach(without = Frozen.class)
  static void move(Rollback_PlaceRef place, Rollback_SpeedView speed, float dt) {
    place.setX(place.x() + speed.x() * dt);
    place.setY(place.y() + speed.y() * dt);
    place.setZ(place.z() + speed.z() * dt);
  }
}
