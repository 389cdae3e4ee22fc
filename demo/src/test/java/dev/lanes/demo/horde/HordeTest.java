package dev.lanes.demo.horde;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lanes.ecs.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HordeTest {
  @TempDir Path folder;

  private static Horde played(int ticks, int threads) {
    Horde game = Horde.create(2000, 7);
    game.world().setThreads(threads);
    play(game, ticks);
    return game;
  }

  private static void play(Horde game, int ticks) {
    IntStream.range(0, ticks).forEach(tick -> game.tick());
  }

  @Test
  void enemiesDieAreReplacedAndLeaveLootOnAnyNumberOfThreads() {
    World world = played(400, 1).world();

    assertThat(world.singleton(Hero.class).kills()).isGreaterThan(100);
    assertThat(world.query(Enemy.class).size()).isEqualTo(2000);
    assertThat(world.query(Poison.class).entities())
        .anyMatch(each -> world.get(each, Poison.class).stacks() > 1);
    assertThat(world.singleton(Bag.class).counts()).containsKeys(Loot.COIN, Loot.GEM);
    assertThat(world.diff(played(400, 4).world())).isEmpty();
  }

  @Test
  void aLoadedGamePlaysOnAsTheSavedOneDoes() throws IOException {
    Horde game = played(100, 1);
    game.save(folder.resolve("horde.json"));
    Horde loaded = Horde.load(folder.resolve("horde.json"));
    play(game, 100);
    play(loaded, 100);

    assertThat(loaded.world().diff(game.world())).isEmpty();
  }

  @Test
  void theHeroWalksToWhereThePlayerSaysAndStays() {
    Horde game = played(1, 1);
    float start = game.world().singleton(Hero.class).x();
    game.sendHeroTo(start - 300, game.world().singleton(Hero.class).y());
    play(game, 60);
    assertThat(game.world().singleton(Hero.class).x())
        .isCloseTo(start - Balance.HERO_SPEED, within(0.1f));
    play(game, 60);
    assertThat(game.world().singleton(Hero.class).x()).isEqualTo(start - 300);
  }

  @Test
  void aPauseStopsItAndARewindTakesItBack() {
    Horde game = played(103, 1);
    game.togglePause();
    play(game, 10);
    assertThat(game.world().singleton(Hero.class).tick()).isEqualTo(103);

    assertThat(game.rewind() && game.rewind() && game.isPaused()).isTrue();
    game.togglePause();
    assertThat(game.world().diff(played(95, 1).world())).isEmpty();
    play(game, 25);
    assertThat(game.world().diff(played(120, 1).world())).isEmpty();
    assertThat(played(0, 1).rewind()).isFalse();
  }
}
