package dev.lanes.tests.manual.start;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Path;

public final class Main {
  public static void main(String[] args) throws IOException {
    World world = GameSchema.newWorld();
    Entity slow = world.spawn(new Position(0, 0), new Velocity(2, 4));
    world.spawn(new Position(0, 0), new Velocity(50, 0));
    world.update(); // Spawns and despawns take effect here.

    for (int tick = 0; tick < 10; tick++) {
      PhysicsSystems.move(world, 0.5f);
      PhysicsSystems.leave(world);
      world.update();
    }

    Saves.save(world, Path.of("slot1.json"));
    World loaded = Saves.load(GameSchema.INSTANCE, Path.of("slot1.json"));
    System.out.println(loaded.size() + " left, at " + loaded.get(slow, Position.class));
  }
}
