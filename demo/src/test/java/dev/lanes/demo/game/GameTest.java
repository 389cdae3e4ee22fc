package dev.lanes.demo.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 10, 5000})
  void aNewGameHasTheBallsAskedForAndCanBeSavedAndLoaded(int count) throws IOException {
    assertThat(reloaded(Game.create(count, 1).world()).world().size()).isEqualTo(count);
  }

  @Test
  void speedIsLeftOutOfASaveAndIsRightOnceLoaded() throws IOException {
    Game game = Game.create(50, 1);

    Game loaded = reloaded(game.world());

    assertThat(folder.resolve("save.json")).content().contains("radius").doesNotContain("speed");
    assertThat(loaded.meanSpeed()).isPositive().isEqualTo(game.meanSpeed());
  }

  @Test
  void despawningTakesTheBallUnderThePointAndNoOther() {
    Game game = Game.create(0, 1);
    game.spawnAt(200, 200, new Random(1));
    game.spawnAt(290, 200, new Random(1));

    assertThat(game.despawnAt(800, 800)).isFalse();
    assertThat(game.despawnAt(240, 200)).isTrue();

    assertThat(game.world().entities())
        .extracting(ball -> game.world().get(ball, Position.class))
        .containsExactly(new Position(290, 200));
  }

  @Test
  void spawningInACornerStopsWhenTheArenaIsFullAndTheSaveStillLoads() throws IOException {
    Game game = Game.create(100, 1);
    Random random = new Random(1);
    for (int i = 0; i < 2000 && game.spawnAt(0, 0, random); i++) {
      game.tick();
    }

    assertThat(game.spawnAt(0, 0, random)).isFalse();
    assertThat(reloaded(game.world()).world().size()).isEqualTo(game.world().size());
  }

  @ParameterizedTest
  @CsvSource({
    "1, NaN, 5, 0, 0, 5, Position.x of Entity[0v1] is NaN",
    "1, 5, -1, 0, 0, 5, Position.y of Entity[0v1] is -1.0",
    "1, 5, 5, Infinity, 0, 5, Velocity.x of Entity[0v1] is Infinity",
    "1, 5, 5, 0, -1e30, 5, Velocity.y of Entity[0v1]",
    "1, 5, 5, 0, 0, 1e9, Body.radius of Entity[0v1]",
    "1, 5, 5, 0, 0, 0, Body.radius of Entity[0v1] is 0.0",
    "9, 5, 5, 0, 0, 400, don't fit in the arena",
    "5000, 5, 5, 0, 0, 1, heaped in one place"
  })
  void aSaveThatThePhysicsCannotRunIsRefused(
      int copies, float x, float y, float velocityX, float velocityY, float radius, String reason) {
    World world = BallsSchema.newWorld();
    for (int i = 0; i < copies; i++) {
      world.spawn(new Position(x, y), Velocity.of(velocityX, velocityY), new Body(radius));
    }
    world.update();

    assertThatThrownBy(() -> reloaded(world))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("save.json", reason);
  }

  @ParameterizedTest
  @ValueSource(classes = {Position.class, Velocity.class, Body.class})
  void aSavedBallThatLacksAComponentIsRefused(Class<? extends Record> component) {
    World world = Game.create(3, 1).world();
    Entity ball = world.entities().get(1);
    world.remove(ball, component);
    world.update();

    assertThatThrownBy(() -> reloaded(world))
        .hasMessageContaining(ball + " has no " + component.getSimpleName());
  }

  private Game reloaded(World world) throws IOException {
    Path file = folder.resolve("save.json");
    Saves.save(world, file);
    return Game.load(file);
  }
}
