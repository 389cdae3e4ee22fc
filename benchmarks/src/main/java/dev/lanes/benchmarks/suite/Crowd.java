package dev.lanes.benchmarks.suite;

import dev.lanes.ecs.World;

/**
 * Worlds of entities with four floats, spawned one by one in a single update, which takes the most
 * memory.
 */
public final class Crowd {
  private Crowd() {}

  /** Returns such a world. */
  public static World spawn(int entities) {
    World world = SimSchema.newWorld();
    for (int n = 0; n < entities; n++) {
      world.spawn(new Sim.Place(0, 0), new Sim.Speed(1, 1));
    }
    world.update();
    return world;
  }

  /** Runs a frame of such a world, and returns how many entities it moved. */
  public static long spawnAndMove(int entities) {
    World world = spawn(entities);
    StepsSystems.move(world, 1);
    Sim_PlaceAccess places = Sim_PlaceAccess.of(world);
    long[] moved = {0};
    world.query().forEachBits(entity -> moved[0] += (long) places.x(entity));
    return moved[0];
  }
}
