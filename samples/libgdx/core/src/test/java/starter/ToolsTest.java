package starter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.files.FileHandle;
import dev.lanes.ecs.Entity;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the inspector and the editor through the calls that their page makes. */
class ToolsTest {
  @TempDir Path folder;

  @Test
  void bodiesFollowTheInspectorsEditsAndItsTimeline() {
    try (HeadlessGame game =
        new HeadlessGame(new Options(folder.resolve("quick.sav"), true, null))) {
      int bodies = game.bodies();
      game.tap(Keys.P);
      game.call("Inspector", "place", "{'prefab': 'Crate', 'x': 5, 'y': 9}");
      assertEquals(bodies + 1, game.bodies());
      game.call("Inspector", "undo", "{}");
      assertEquals(bodies, game.bodies());

      Entity player = game.player();
      String id = player.index() + "v" + player.generation();
      game.call("Inspector", "move", "{'entities': ['" + id + "'], 'x': 2.5, 'y': 0}");
      game.tap(Keys.P);
      game.ticks(2);
      assertEquals(1, game.coins());
      assertEquals(bodies - 1, game.bodies());

      game.call("Inspector", "seek", "{'moment': 1}");
      assertEquals(0, game.coins());
      assertEquals(bodies, game.bodies());
    }
  }

  @Test
  void theEditorsPlayButtonStartsItsLevel() {
    Path level = folder.resolve("level.json");
    Options options = new Options(folder.resolve("quick.sav"), false, level);
    try (HeadlessGame game = new HeadlessGame(options)) {
      Gdx.files.internal("levels/first.json").copyTo(new FileHandle(level.toFile()));
      game.call("Editor", "load", "{}");
      game.call("Editor", "place", "{'prefab': 'Coin', 'x': 2, 'y': 1.5}");
      game.ticks(2);
      assertEquals(0, game.coins());

      game.call("Editor", "play", "{}");
      game.ticks(2);
      assertEquals(1, game.coins());
    }
  }
}
