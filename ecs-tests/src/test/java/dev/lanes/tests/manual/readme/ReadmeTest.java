package dev.lanes.tests.manual.readme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.manual.Program;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Component
record Position(float x, float y) {}

@Component
record Velocity(float x, float y) {}

@Schema(components = {Position.class, Velocity.class})
interface Game {}

final class Physics {
  @ForEach
  static void move(PositionRef position, VelocityView velocity, float dt) {
    position.setX(position.x() + velocity.x() * dt);
    position.setY(position.y() + velocity.y() * dt);
  }
}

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

class ReadmeTest {
  @Test
  void theFirstScreenMovesSavesAndLoads(@TempDir Path folder) throws Exception {
    assertThat(Program.run(FirstScreen.class, folder)).isEqualTo("Position[x=1.0, y=2.0]");
    assertThat(folder.resolve("slot1.json")).exists();
  }
}
