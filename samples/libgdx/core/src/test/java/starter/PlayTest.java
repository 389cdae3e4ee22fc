package starter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.assets.AssetManager;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import starter.art.Art;
import starter.components.Position;
import starter.components.Size;
import starter.components.Solid;
import starter.components.Sprite;
import starter.components.Velocity;

/** Plays the first level. */
class PlayTest {
  private static final int BODIES = 16;
  private static final float RESTING_Y = 1.5f;

  private Path saveFile;
  private HeadlessGame game;

  @BeforeEach
  void start(@TempDir Path folder) {
    saveFile = folder.resolve("quick.sav");
    game = new HeadlessGame(new Options(saveFile, false, null));
  }

  @AfterEach
  void stop() {
    game.close();
    Kernels.setMode(Kernels.Mode.AUTO);
  }

  @Test
  void aCollectedCoinScoresAndItsBodyIsFreed() {
    assertEquals(BODIES, game.bodies());
    rollRight(40);
    assertEquals(1, game.coins());
    assertEquals(BODIES - 1, game.bodies());
    assertEquals(RESTING_Y, game.playerAt().y(), 0.05);
  }

  @Test
  void aJumpWaitsForATickAndNeedsGround() {
    game.tap(Keys.SPACE);
    game.frame(0);
    game.ticks(10);
    float rising = playerVelocity().y();
    assertTrue(rising > 5, "rising at " + rising);

    game.tap(Keys.SPACE);
    game.ticks(1);
    assertTrue(playerVelocity().y() < rising, "it jumped off thin air");
    game.ticks(60);
    assertEquals(RESTING_Y, game.playerAt().y(), 0.05);
  }

  @Test
  void theFrameRateDoesNotChangeTheGame() {
    rollRight(60);
    long atSixty = game.world.checksum();

    game.close();
    game = new HeadlessGame(new Options(saveFile, false, null));
    game.held.add(Keys.RIGHT);
    for (int i = 0; i < 20; i++) {
      game.frame(0.25f * HeadlessGame.TICK);
      game.frame(2.76f * HeadlessGame.TICK);
    }
    assertEquals(atSixty, game.world.checksum());
  }

  @Test
  void thePauseScreenStopsTheWorldAndOwesItNoTime() {
    rollRight(10);
    game.tap(Keys.P);
    long paused = game.world.checksum();
    game.ticks(30);
    game.tap(Keys.P);
    game.frame(0);
    assertEquals(paused, game.world.checksum());
    game.ticks(1);
    assertNotEquals(paused, game.world.checksum());
  }

  @Test
  void aLoadFreesTheOldBodiesAndBuildsTheSavedOnes() {
    game.tap(Keys.SPACE);
    rollRight(5);
    game.tap(Keys.F5);
    long saved = game.world.checksum();
    game.ticks(10);
    Position tenTicksOn = game.playerAt();

    game.tap(Keys.R);
    rollRight(40);
    assertEquals(BODIES - 1, game.bodies());
    game.tap(Keys.F9);
    assertEquals(saved, game.world.checksum());
    assertEquals(BODIES, game.bodies());
    for (Entity entity : game.world.query(Solid.class)) {
      assertEquals(entity, game.world.get(entity, Solid.class).body().getUserData());
    }
    assertSame(
        Art.BALL.in(game.world.resource(AssetManager.class)),
        game.world.get(game.player(), Sprite.class).texture());

    game.ticks(10);
    assertEquals(tenTicksOn.x(), game.playerAt().x(), 0.001);
    assertEquals(tenTicksOn.y(), game.playerAt().y(), 0.001);
  }

  @Test
  void aSaveThatCannotLoadLeavesTheGameAsItWas() throws IOException {
    game.tap(Keys.F9);
    assertTrue(game.lastLogByTag.get("Starter").contains("quick.sav"));

    String json = new String(Saves.toBytes(game.world, SaveOption.json()), StandardCharsets.UTF_8);
    Files.writeString(saveFile, json.replace("\"crate\"", "\"barrel\""));
    game.tap(Keys.F9);
    assertTrue(game.lastLogByTag.get("Starter").contains("no texture called barrel"));
    rollRight(40);
    assertEquals(1, game.coins());
  }

  @Test
  void aBodyLastsWhileItsEntityHasAllThatItNeeds() {
    game.world.remove(game.player(), Size.class);
    game.ticks(2);
    assertEquals(BODIES - 1, game.bodies());
    game.world.add(game.player(), new Size(0, 0));
    Entity box =
        game.world.spawn(new Position(5, 9, 0), new Size(0, -1), new Solid(Solid.Kind.BOX));
    game.ticks(2);
    assertEquals(BODIES + 1, game.bodies());
    assertTrue(game.world.get(box, Position.class).y() < 9, "the new box did not fall");
    game.world.clear();
    game.ticks(2);
    assertEquals(0, game.bodies());
  }

  @Test
  void snowFallsOnAKernel() {
    Kernels.setMode(Kernels.Mode.ALWAYS);
    game.ticks(1);
    assertEquals(List.of(LoopPath.KERNEL), List.copyOf(Kernels.paths().values()));
  }

  private void rollRight(int ticks) {
    game.held.add(Keys.RIGHT);
    game.ticks(ticks);
    game.held.clear();
  }

  private Velocity playerVelocity() {
    return game.world.get(game.player(), Velocity.class);
  }
}
