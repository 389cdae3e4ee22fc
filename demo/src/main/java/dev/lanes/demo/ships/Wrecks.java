package dev.lanes.demo.ships;

import dev.lanes.ecs.World;
import java.util.Random;

/** Bursts a ship into sparks. As an observer, it covers both sinking and a right click. */
final class Wrecks {
  static final int SPARKS = 24;

  private Wrecks() {}

  static void observe(World world) {
    SparkSpawner sparks = SparkSpawner.of(world);
    world
        .observers()
        .onRemove(
            Ship.class,
            ship -> {
              Position at = world.get(ship, Position.class);
              // Seeded by the handle, which a save keeps, so there is no generator to save.
              Random random = new Random(ship.bits());
              for (int i = 0; i < SPARKS; i++) {
                Velocity away =
                    new Velocity(
                        (float) random.nextGaussian() * 60, (float) random.nextGaussian() * 60);
                sparks.spawnBits(at, away, new Lifetime(0.3f + random.nextFloat() / 2));
              }
            });
  }
}
