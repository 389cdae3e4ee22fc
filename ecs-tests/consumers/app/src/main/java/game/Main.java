package game;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.util.List;
import stats.Health;

/** Runs a system on both kinds of world, and takes each through both formats. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws SaveException {
    for (AnyWorld world : List.of(GameSchema.newWorld(), GameSchema.newFixedWorld())) {
      Entity ball = world.spawnDefaults(Position.class, Velocity.class, Health.class);
      world.update();
      VelocityAccess.of(world).setX(ball, 2);
      PhysicsSystems.move(world);
      World json = Saves.load(GameSchema.INSTANCE, Saves.toBytes(world, SaveOption.json()));
      World loaded = Saves.load(GameSchema.INSTANCE, Saves.toBytes(json));
      System.out.println(loaded.get(ball, Position.class) + " " + loaded.get(ball, Health.class));
    }
  }
}
