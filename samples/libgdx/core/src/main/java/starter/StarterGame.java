package starter;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.lanes.ecs.World;
import dev.lanes.ecs.inspector.Inspector;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.nio.file.Path;
import starter.art.Art;
import starter.components.Score;
import starter.play.Controls;
import starter.play.Simulation;

/** Owns what the screens share. */
public final class StarterGame extends Game {
  private interface FileAction {
    void run() throws SaveException;
  }

  private final Options options;
  private final Controls controls = new Controls();
  private AssetManager assets;
  private Simulation simulation;
  private Renderer renderer;
  private Inspector inspector;
  private Inspector editor;
  private FileHandle level;
  private String notice = "Arrows roll, Space jumps, P pauses";

  public StarterGame(Options options) {
    this.options = options;
  }

  @Override
  public void create() {
    Box2D.init();
    assets = Art.load();
    simulation = new Simulation(assets, controls, () -> screen instanceof PlayScreen);
    level = Gdx.files.internal("levels/first.json");
    try {
      simulation.start(level);
      renderer = new Renderer(world());
      openTools();
    } catch (SaveException failure) {
      throw new GdxRuntimeException(failure);
    }
    play();
  }

  public World world() {
    return simulation.world();
  }

  @Override
  public void resize(int width, int height) {
    renderer.resize(width, height);
  }

  @Override
  public void dispose() {
    if (editor != null) {
      editor.close();
    }
    if (inspector != null) {
      inspector.close();
    }
    renderer.dispose();
    simulation.dispose();
    assets.dispose();
  }

  void play() {
    setScreen(new PlayScreen(this, controls));
  }

  void showPause() {
    setScreen(new PauseScreen(this, renderer));
  }

  /**
   * Runs the ticks that are due, and draws. Each screen calls it, so the inspector always answers.
   */
  void runFrame(float seconds) {
    if (inspector == null) {
      simulation.schedule().advance(seconds);
    } else {
      inspector.runFrame(() -> simulation.schedule().advance(seconds));
    }
    renderer.drawWorld(simulation.interpolation());
    renderer.drawStatus("Coins: " + world().singleton(Score.class).coins(), notice);
  }

  void handleFileKeys() {
    if (Gdx.input.isKeyJustPressed(Keys.F5)) {
      attempt("Saved", () -> Saves.save(world(), options.saveFile()));
    } else if (Gdx.input.isKeyJustPressed(Keys.F9)) {
      attempt("Loaded", () -> Saves.restore(world(), options.saveFile()));
    } else if (Gdx.input.isKeyJustPressed(Keys.R)) {
      restart();
    }
  }

  private void restart() {
    attempt("Started " + level.name(), () -> simulation.start(level));
  }

  private void openTools() throws SaveException {
    if (options.inspect()) {
      inspector = Tools.inspect(simulation, assets);
      Gdx.app.log("Inspector", inspector.url().toString());
    }
    if (options.editedLevel() != null) {
      editor = Tools.edit(options.editedLevel(), assets, this::playEdited);
      Gdx.app.log("Editor", editor.url().toString());
    }
  }

  /** The editor calls this on a thread of its own, which must not touch the game's world. */
  private void playEdited(Path file) {
    Gdx.app.postRunnable(
        () -> {
          level = new FileHandle(file.toFile());
          restart();
          play();
        });
  }

  private void attempt(String success, FileAction action) {
    try {
      action.run();
      notice = success;
    } catch (SaveException | GdxRuntimeException failure) {
      notice = failure.getMessage();
      Gdx.app.error("Starter", notice);
    }
  }
}
