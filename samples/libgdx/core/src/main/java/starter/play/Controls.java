package starter.play;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.Input.Keys;

/** Carries the player's keys from frames to ticks. A frame may have several ticks, or none. */
public final class Controls {
  private int direction;
  private boolean wantsJump;

  /** Call it once a frame. */
  public void read(Input input) {
    direction = (input.isKeyPressed(Keys.RIGHT) ? 1 : 0) - (input.isKeyPressed(Keys.LEFT) ? 1 : 0);
    wantsJump |= input.isKeyJustPressed(Keys.SPACE);
  }

  int direction() {
    return direction;
  }

  boolean wantsJump() {
    return wantsJump;
  }

  void endTick() {
    wantsJump = false;
  }
}
