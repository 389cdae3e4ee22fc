package starter;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.ScreenAdapter;
import starter.play.Controls;

/** The simulation runs only while this is the screen. */
final class PlayScreen extends ScreenAdapter {
  private final StarterGame game;
  private final Controls controls;

  PlayScreen(StarterGame game, Controls controls) {
    this.game = game;
    this.controls = controls;
  }

  @Override
  public void render(float seconds) {
    controls.read(Gdx.input);
    game.runFrame(seconds);
    game.handleFileKeys();
    if (Gdx.input.isKeyJustPressed(Keys.P)) {
      game.showPause();
    }
  }

  /** libGDX calls this when the window is minimised. */
  @Override
  public void pause() {
    game.showPause();
  }
}
