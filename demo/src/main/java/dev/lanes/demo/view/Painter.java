package dev.lanes.demo.view;

import dev.lanes.demo.duel.Duel;
import dev.lanes.demo.game.Game;
import dev.lanes.demo.horde.Horde;
import dev.lanes.demo.online.Online;
import dev.lanes.demo.play.Playable;
import dev.lanes.demo.ships.Battle;
import java.awt.image.BufferedImage;

/** Draws the arena of one game at one size. */
public interface Painter {
  /** Takes the width of the picture in pixels. Its height follows from the arena's shape. */
  static Painter of(Playable game, int width) {
    if (game instanceof Online online) {
      return of(online.game(), width);
    }
    if (game instanceof Duel duel) {
      return new DuelPainter(duel, width);
    }
    if (game instanceof Horde horde) {
      return new HordePainter(horde, width);
    }
    return game instanceof Game balls
        ? new BallsPainter(balls, width)
        : new ShipsPainter(((Battle) game).world(), width);
  }

  /** Draws the game as it is now. Every call returns the same image. */
  BufferedImage paint();
}
