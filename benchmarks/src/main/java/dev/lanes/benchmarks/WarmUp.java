package dev.lanes.benchmarks;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;

/**
 * Runs other systems and lambdas until HotSpot has compiled them. A loop that is only fast while it
 * is the JVM's sole user of some shared code would look good without this, and be slow in a game.
 */
public final class WarmUp {
  private static final int ENTITIES = 300;
  private static final int FRAMES = 5_000;

  private WarmUp() {}

  /** Runs them. */
  public static void runOtherSystems() {
    World world = BenchSchema.newWorld();
    for (int n = 0; n < ENTITIES; n++) {
      Position position = new Position(n, n);
      Velocity velocity = new Velocity(new float[] {1, 2});
      if (n % 3 == 0) {
        world.spawn(position, velocity);
      } else {
        world.spawn(position, velocity, new Health(n % 100));
      }
    }
    Query living = world.query(Position.class, Health.class);
    PositionAccess positions = PositionAccess.of(world);
    HealthAccess health = HealthAccess.of(world);
    for (int frame = 0; frame < FRAMES; frame++) {
      world.update();
      OtherSystems.drag(world, -1);
      OtherSystems.bounce(world);
      OtherSystems.wrap(world);
      OtherSystems.heal(world);
      OtherSystems.freeze(world);
      living.forEachBits(entity -> positions.setX(entity, health.points(entity)));
      living.forEachBits(entity -> positions.setY(entity, positions.x(entity)));
      living.forEach(entity -> health.setPoints(entity, health.points(entity) % 97));
    }
  }
}
