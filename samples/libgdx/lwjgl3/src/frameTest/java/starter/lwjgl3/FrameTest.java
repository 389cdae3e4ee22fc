package starter.lwjgl3;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.nio.file.Path;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import starter.Options;
import starter.StarterGame;
import starter.components.Flake;
import starter.components.Player;
import starter.components.Position;
import starter.components.SpriteAccess;
import starter.components.Velocity;
import starter.play.Simulation;

/** Draws the first level in a real window, and reads the pixels back. */
class FrameTest {
  private static final float TICK = 1f / Simulation.TICKS_PER_SECOND;
  private static final int SKY = 0x141c33;
  private static final int BALL = 0xe8505b;
  private static final int TREE = 0x24594a;
  private static final int COIN = 0xffd447;
  private static final int BRICK = 0x6b7a99;

  private final StarterGame game =
      new StarterGame(new Options(Path.of("build", "quick.sav"), false, null));

  /** It is one test, so that it opens one window. */
  @Test
  void theWindowShowsTheWorld() {
    new Lwjgl3Application(
        new ApplicationAdapter() {
          @Override
          public void render() {
            game.create();
            game.resize(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
            showsTheLevel();
            drawsByLayer();
            drawsBetweenTicks();
            dimsWhenPaused();
            game.dispose();
            Gdx.app.exit();
          }
        },
        Launcher.configuration());
  }

  private void showsTheLevel() {
    game.getScreen().render(TICK);
    Pixmap frame = Pixmap.createFromFrameBuffer(0, 0, width(), Gdx.graphics.getBackBufferHeight());
    PixmapIO.writePNG(Gdx.files.local("build/frame.png"), frame, Deflater.BEST_COMPRESSION, true);
    frame.dispose();

    game.world().despawnAll(game.world().query(Flake.class));
    game.world().update();
    game.getScreen().render(0);
    assertColour(SKY, 5, 9);
    assertColour(BALL, 2, 1.45f);
    assertColour(TREE, 2.5f, 3);
    assertColour(COIN, 4.5f, 1.5f);
    assertColour(BRICK, 10.5f, 0.8f);
  }

  private void drawsByLayer() {
    World world = game.world();
    Entity player = world.query(Player.class).single();
    world.set(player, new Position(2.5f, 3, 0));
    game.getScreen().render(0);
    assertColour(BALL, 2.5f, 2.95f);

    SpriteAccess.of(world).setLayer(player, -2);
    game.getScreen().render(0);
    assertColour(TREE, 2.5f, 2.95f);
  }

  /** Throws the ball over a metre in one tick, and sees it cover that a quarter at a time. */
  private void drawsBetweenTicks() {
    World world = game.world();
    Entity player = world.query(Player.class).single();
    world.set(player, new Position(5, 9, 0));
    world.set(player, new Velocity(90, 0, 0));
    game.getScreen().render(TICK);
    float moved = world.get(player, Position.class).x() - 5;
    assertEquals(1.2, moved, 0.1);
    for (int quarter = 0; quarter < 4; quarter++) {
      game.getScreen().render(quarter == 0 ? 0 : TICK / 4);
      assertEquals(5 + moved * quarter / 4, middleOf(BALL, 8.95f), 0.05);
    }
  }

  private void dimsWhenPaused() {
    game.pause();
    game.getScreen().render(0);
    assertEquals(0.4 * (COIN >> 16), colourAt(4.5f, 1.5f) >> 16, 2);
  }

  private static float middleOf(int rgb, float y) {
    float sum = 0;
    int count = 0;
    for (float x = 3; x < 8; x += 0.02f) {
      if (colourAt(x, y) == rgb) {
        sum += x;
        count++;
      }
    }
    return sum / count;
  }

  private static void assertColour(int rgb, float x, float y) {
    assertEquals("%06x".formatted(rgb), "%06x".formatted(colourAt(x, y)), "at " + x + ", " + y);
  }

  private static int colourAt(float x, float y) {
    float pixelsPerMetre = width() / Simulation.WIDTH;
    Pixmap pixel =
        Pixmap.createFromFrameBuffer((int) (x * pixelsPerMetre), (int) (y * pixelsPerMetre), 1, 1);
    int rgb = pixel.getPixel(0, 0) >>> 8;
    pixel.dispose();
    return rgb;
  }

  private static int width() {
    return Gdx.graphics.getBackBufferWidth();
  }
}
