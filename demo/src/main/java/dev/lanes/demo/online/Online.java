package dev.lanes.demo.online;

import dev.lanes.demo.game.Body;
import dev.lanes.demo.game.Game;
import dev.lanes.demo.game.Position;
import dev.lanes.demo.play.Playable;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import java.util.Objects;

/** Either end of a game of balls over a network. */
public interface Online extends Playable {
  /** How many ticks of the game make one of the network. */
  int TICKS_PER_PACKET = 3;

  /** What positions are rounded to on the wire. */
  double STEP = 1 / 16.0;

  /** Returns the balls that this end has. */
  Game game();

  @Override
  default AnyWorld world() {
    return game().world();
  }

  /** Returns a number that is the same at both ends when a client has caught up. */
  default long digest() {
    long sum = 0;
    for (Entity ball : world().query(Position.class, Body.class)) {
      Position at = world().get(ball, Position.class);
      long x = (long) Math.rint(at.x() / STEP);
      long y = (long) Math.rint(at.y() / STEP);
      sum += Objects.hash(x, y, world().get(ball, Body.class).radius());
    }
    return sum;
  }
}
