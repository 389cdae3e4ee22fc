package dev.lanes.tests.manual.readme;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Path;

final class FirstScreen {
  public static void main(String[] args) throws IOException {
    World world = GameSchema.newWorld();
    Entity ball = world.spawn(new Position(0, 0), new Velocity(2, 4));
    world.update();
    PhysicsSystems.move(world, 0.5f);

    Saves.save(world, Path.of("slot1.json"));
    World loaded = Saves.load(GameSchema.INSTANCE, Path.of("slot1.json"));
    System.out.println(loaded.get(ball, Position.class)); // Position[x=1.0, y=2.0]
  }
}
