package dev.lanes.demo.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.demo.game.Game;
import dev.lanes.demo.play.Inspection;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectedSessionTest {
  @Test
  void theInspectorFollowsALoadAndCanHoldTheGame(@TempDir Path folder) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(printed, true, UTF_8);
    Session session = new Session(Game.create(3, 1), Game::load, 1, folder.resolve("a.json"), 1);
    session.setGate((game, frame) -> false);
    session.tick();
    assertThat(session.isOver()).isFalse();

    try (Inspection inspection = new Inspection(session.game(), 0, List.of(), out)) {
      session.setGate(inspection);
      session.save();
      session.load();
      session.tick();
    }
    assertThat(session.isOver()).isTrue();
    assertThat(printed.toString(UTF_8).lines()).hasSize(2).doesNotHaveDuplicates();
  }
}
