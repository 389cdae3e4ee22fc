package dev.lanes.ecs.inspector;

import dev.lanes.ecs.AnyWorld;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Tests of a running game's page, in Chromium. */
@Tag("browser")
@Timeout(60)
abstract class InBrowser {
  @TempDir static Path downloads;
  static Browser browser;

  RunningGame game;

  @BeforeAll
  static void startBrowser() {
    browser = Browser.chromium(downloads);
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void stopGame() {
    if (game != null) {
      game.close();
    }
  }

  void play(AnyWorld world, Runnable tick, InspectorOption... options) {
    world.update();
    game = new RunningGame(world, tick, options);
    browser.open(game.inspector.url());
  }
}
