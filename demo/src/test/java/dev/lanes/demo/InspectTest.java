package dev.lanes.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(60)
class InspectTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final PrintStream out = new PrintStream(printed, true, UTF_8);

  @ParameterizedTest
  @EnumSource
  void everyGameRunsHeadlessAndAnswersAtThePrintedUrl(GameKind game) throws Exception {
    Served demo = new Served("--headless", "--inspect=0", "--game=" + game);
    try {
      assertThat(demo.post("outline", "{'filter': ''}")).contains("\"id\":\"0v1\"");
      assertThat(demo.post("scene", "{'left': 0, 'top': 0, 'right': 1, 'bottom': 1}"))
          .containsPattern("\"size\":[1-9]");
    } finally {
      demo.stop();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "spawn | {'parent': '0v1'}",
        "set | {'entity': '0v1', 'type': 'Ship', 'at': '/team', 'text': null}",
        "remove | {'entity': '0v1', 'type': 'Velocity'}"
      })
  void theShipsSurviveAnEditThatBreaksThemAndRunOnAfterUndo(String call, String body)
      throws Exception {
    Served demo = new Served("--headless", "--inspect=0", "--game=ships", "--entities=1");
    try {
      demo.post(call, body);
      assertThat(demo.post("step", "{}") + demo.post("status", "{}")).contains("Exception");

      demo.post("undo", "{}");
      demo.post("step", "{}");
      assertThat(demo.post("status", "{}")).contains("\"failure\":\"\"");
    } finally {
      demo.stop();
    }
  }

  @Test
  void aLevelIsEditedAndThenPlayed(@TempDir Path folder) throws Exception {
    Served demo =
        new Served(
            "--headless",
            "--game=ships",
            "--entities=0",
            "--ticks=1",
            "--edit=" + folder.resolve("level.json"));
    demo.post("spawn", "{}");
    assertThat(demo.post("play", "{}")).contains("did not start", "0v1 has no Position");

    demo.post("undo", "{}");
    demo.post("place", "{'prefab': 'Red ship', 'x': 100, 'y': 100}");
    demo.post("play", "{}");
    assertThat(demo.awaitEnd()).contains("ticks=1", "entities=3 ");
  }

  @Test
  void aPortThatCannotBeUsedIsReported() throws IOException {
    assertThat(Main.run(out, out, "--headless", "--inspect=70000")).isEqualTo(2);
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      assertThat(Main.run(out, out, "--headless", "--inspect=" + taken.getLocalPort())).isOne();
    }
    assertThat(printed.toString(UTF_8)).contains("from 0 to 65535", "Choose another");
  }
}
