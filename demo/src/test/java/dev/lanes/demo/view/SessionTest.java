package dev.lanes.demo.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.demo.game.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
  private final Game game = Game.create(20, 1);
  private Path file;
  private Session session;

  @BeforeEach
  void start(@TempDir Path folder) {
    file = folder.resolve("balls.json");
    session = new Session(game, Game::load, 2, file, 1);
  }

  @Test
  void loadingGoesBackToTheSave() {
    session.save();
    session.spawnAt(100, 100);
    assertThat(session.game().world().size()).isEqualTo(21);

    session.load();

    assertThat(session.game().world().size()).isEqualTo(20);
    assertThat(session.notice().text()).startsWith("Loaded 20 entities");
  }

  @Test
  void loadingWithNoSaveSaysToSaveFirst() {
    session.load();

    assertError("Press F5");
  }

  @Test
  void aDamagedSaveLeavesTheGameInPlay() throws IOException {
    Files.writeString(file, "{\"format\":");

    session.load();

    assertError("Cannot load");
  }

  @Test
  void aSaveThatFailsIsReported() throws IOException {
    Files.createDirectory(file);

    session.save();

    assertError("Cannot save");
  }

  @Test
  void catchingUpNeverRunsPastTheLastTick() {
    Game twoTicks = Game.create(20, 1);
    twoTicks.tick();
    twoTicks.tick();
    for (int i = 0; i < 100; i++) {
      session.tick();
    }

    assertThat(session.isOver()).isTrue();
    assertThat(game.meanSpeed()).isEqualTo(twoTicks.meanSpeed());
  }

  private void assertError(String text) {
    assertThat(session.notice().isError()).isTrue();
    assertThat(session.notice().text()).contains(text);
    assertThat(session.game()).isSameAs(game);
  }
}
