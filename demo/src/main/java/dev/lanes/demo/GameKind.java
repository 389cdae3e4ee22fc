package dev.lanes.demo;

import dev.lanes.demo.duel.Duel;
import dev.lanes.demo.game.Game;
import dev.lanes.demo.game.Limits;
import dev.lanes.demo.horde.Horde;
import dev.lanes.demo.play.Playable;
import dev.lanes.demo.ships.Battle;
import dev.lanes.ecs.save.SaveException;
import java.nio.file.Path;
import java.util.Locale;

/** The games that {@code --game} chooses from. */
enum GameKind implements Playable.Loader {
  BALLS(400, Limits.MAX_BALLS),
  SHIPS(24, Battle.MAX_SHIPS),
  DUEL(2, 2),
  HORDE(20_000, Horde.MAX_ENEMIES);

  final int defaultCount;
  final int maxCount;

  GameKind(int defaultCount, int maxCount) {
    this.defaultCount = defaultCount;
    this.maxCount = maxCount;
  }

  Playable create(int count, long seed) {
    return switch (this) {
      case BALLS -> Game.create(count, seed);
      case SHIPS -> Battle.create(count, seed);
      case DUEL -> Duel.create(seed);
      case HORDE -> Horde.create(count, seed);
    };
  }

  @Override
  public Playable load(Path file) throws SaveException {
    return switch (this) {
      case BALLS -> Game.load(file);
      case SHIPS -> Battle.load(file);
      case DUEL -> Duel.load(file);
      case HORDE -> Horde.load(file);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
