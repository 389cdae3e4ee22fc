package dev.lanes.tests.manual.readme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.manual.Program;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
  @Test
  void theFirstScreenMovesSavesAndLoads(@TempDir Path folder) throws Exception {
    assertThat(Program.run(FirstScreen.class, folder)).isEqualTo("Position[x=1.0, y=2.0]");
    assertThat(folder.resolve("slot1.json")).exists();
  }

  @Test
  void anEmptyWorldMovesSavesAndLoads(@TempDir Path folder) throws IOException {
    assertThat(moveAndReload(GameSchema.newWorld(), folder).size()).isZero();
  }

  @Test
  void defaultsAndNumbersThatJsonLacksSurviveTheSave(@TempDir Path folder) throws IOException {
    World world = GameSchema.newWorld();
    Entity plain = world.spawnDefaults(Position.class, Velocity.class);
    Entity wild = world.spawn(new Position(0, 0), new Velocity(Float.NaN, Float.NEGATIVE_INFINITY));
    world.update();

    World loaded = moveAndReload(world, folder);

    assertThat(loaded.get(plain, Position.class)).isEqualTo(new Position(0, 0));
    assertThat(loaded.get(wild, Position.class))
        .isEqualTo(new Position(Float.NaN, Float.NEGATIVE_INFINITY));
  }

  private static World moveAndReload(World world, Path folder) throws IOException {
    PhysicsSystems.move(world, 0.5f);
    Saves.save(world, folder.resolve("slot1.json"));
    return Saves.load(GameSchema.INSTANCE, folder.resolve("slot1.json"));
  }
}
