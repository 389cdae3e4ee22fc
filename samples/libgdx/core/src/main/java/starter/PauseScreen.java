package starter;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.ScreenAdapter;

/** Shows the stopped world, dimmed, under a list of keys. */
final class PauseScreen extends ScreenAdapter {
  private final StarterGame game;
  private final Renderer renderer;

  PauseScreen(StarterGame game, Renderer renderer) {
    this.game = game;
    this.renderer = renderer;
  }

  @Override
  public void render(float seconds) {
    game.runFrame(seconds);
    renderer.drawBanner("PAUSED\n\nP resumes\nF5 saves\nF9 loads\nR restarts");
    game.handleFileKeys();
    if (Gdx.input.isKeyJustPressed(Keys.P)) {
      game.play();
    }
  }
}
