package starter.play;

import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Res;
import starter.components.CoinAccess;
import starter.components.Player;
import starter.components.PlayerAccess;
import starter.components.PositionView;
import starter.components.ScoreRef;
import starter.components.SizeView;
import starter.components.TouchView;
import starter.components.VelocityRef;

/** What the player can do. */
final class Rules {
  private static final float RUN_SPEED = 6;
  private static final float JUMP_SPEED = 12;
  private static final float GRIP = 12;

  private Rules() {}

  @ForEach(with = Player.class)
  static void steer(
      PositionView at,
      SizeView size,
      VelocityRef velocity,
      @Res Controls controls,
      @Res Bodies bodies,
      float dt) {
    float wanted = controls.direction() * RUN_SPEED;
    velocity.setX(velocity.x() + (wanted - velocity.x()) * GRIP * dt);
    if (controls.wantsJump() && bodies.hasGroundUnder(at.x(), at.y(), size.height())) {
      velocity.setY(JUMP_SPEED);
    }
  }

  @ForEach
  static void collect(
      TouchView touch, PlayerAccess players, CoinAccess coins, ScoreRef score, World world) {
    if (players.has(touch.toucherBits())
        && coins.has(touch.touchedBits())
        && world.tryDespawn(touch.touchedBits())) {
      score.setCoins(score.coins() + 1);
    }
  }
}
