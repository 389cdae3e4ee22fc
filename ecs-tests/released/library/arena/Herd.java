package arena;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.util.List;
import java.util.Random;

public final class Herd {
  private Herd() {}

  /** Fills a world, with archetypes of many sizes. */
  public static List<Entity> spawn(AnyWorld world) {
    Random random = new Random(1);
    world.setThreads(3);
    world.setResource(Integer.class, 9);
    RunnerSpawner runners = RunnerSpawner.of(world);
    for (int i = 0; i < 331; i++) {
      runners.spawn(
          new Position(spread(random), spread(random)),
          new Velocity(spread(random), spread(random)),
          new Health(random.nextInt(120), random.nextDouble(), false));
    }
    runners.spawnBatch(
        70,
        (position, velocity, health, count) -> {
          for (int row = 0; row < count; row++) {
            position.x()[row] = row;
            velocity.y()[row] = -row;
          }
        });
    world.update();

    List<Entity> all = world.entities();
    for (int i = 0; i < all.size(); i++) {
      Entity entity = all.get(i);
      if (i % 3 == 0) {
        float[][] pose = {{i, 0.5f}, {-0f, 2}};
        world.add(
            entity, new Body(new Vec2(i % 8, 1), pose, new int[] {1, 2, i}, null, all.get(i / 2)));
      } else if (i % 11 == 0) {
        world.addDefault(entity, Body.class);
      }
      if (i % 5 == 0) {
        world.add(entity, new Gear(i % 128, 200, -i, 60_000, -5, 3_000_000_000L, 0.1, (short) i));
      }
      if (i % 7 == 0) {
        world.add(entity, new Frozen());
      }
    }
    world.update();
    return all;
  }

  /** Adds what a fixed world cannot hold. */
  public static void relate(World world, List<Entity> all) {
    for (int i = 0; i + 2 < all.size(); i += 20) {
      world.add(all.get(i), new Label(null, i % 40 == 0 ? null : new StringBuilder("note " + i)));
      world.relate(all.get(i + 1), new ChildOf(2), all.get(i));
      world.relate(all.get(i + 2), new ChildOf(3), all.get(i + 1));
    }
    world.update();
  }

  private static float spread(Random random) {
    return random.nextFloat() * 120 - 60;
  }
}
