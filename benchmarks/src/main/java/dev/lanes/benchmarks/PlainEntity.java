package dev.lanes.benchmarks;

import dev.lanes.ecs.World;
import java.util.SplittableRandom;

/** An entity as a program with no entity system would hold it. */
record PlainEntity(long id, Position position, Velocity velocity, Health health) {
  /** Returns the same entities every time, with floats that need all their digits. */
  static PlainEntity[] random(int count) {
    SplittableRandom random = new SplittableRandom(1);
    PlainEntity[] entities = new PlainEntity[count];
    for (int n = 0; n < count; n++) {
      entities[n] =
          new PlainEntity(
              n,
              new Position(random.nextFloat(1000), random.nextFloat(1000)),
              new Velocity(new float[] {random.nextFloat(-10, 10), random.nextFloat(-10, 10)}),
              new Health(random.nextInt(1000)));
    }
    return entities;
  }

  static World world(PlainEntity[] entities) {
    World world = BenchSchema.newWorld();
    for (PlainEntity entity : entities) {
      world.spawn(entity.position, entity.velocity, entity.health);
    }
    world.update();
    return world;
  }
}
