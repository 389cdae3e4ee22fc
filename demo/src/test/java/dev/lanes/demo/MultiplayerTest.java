package dev.lanes.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MultiplayerTest {
  private final List<Process> processes = new ArrayList<>();

  @AfterEach
  void stop() {
    processes.forEach(Process::destroyForcibly);
  }

  @Test
  @Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @Tag("slow")
  void twoClientsOnABadNetworkEndWithTheBallsOfTheServer() throws Exception {
    String network = " --loss 20 --delay 40";
    BufferedReader server = start("--serve 0 --players 2 --entities 500 --ticks 90" + network);
    String port = server.readLine().replace("Serving on port ", "");
    BufferedReader one = start("--join " + port + " --ticks 300" + network);
    BufferedReader two = start("--join " + port + " --ticks 300" + network);

    List<String> ends = Stream.of(one, two, server).map(MultiplayerTest::outcome).toList();

    assertThat(ends)
        .allMatch(end -> end.matches("digest=\\w+ entities=500"))
        .containsOnly(ends.get(0));
    for (Process process : processes) {
      assertThat(process.waitFor()).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--serve 0 --join 1, don't go together",
    "--join 0, --join must be from 1",
    "--serve 0 --loss 101, --loss must be from 0 to 100",
    "--serve 0 --game duel, are for the balls",
    "--join 1 --entities 3, are for the server",
    "--delay 5, need --serve or --join"
  })
  void optionsThatCannotWorkAreRefused(String arguments, String problem) {
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(said, true, StandardCharsets.UTF_8);

    assertThat(Main.run(out, out, arguments.split(" "))).isEqualTo(2);
    assertThat(said.toString(StandardCharsets.UTF_8)).contains(problem);
  }

  private BufferedReader start(String arguments) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "--headless"));
    command.addAll(List.of(arguments.split(" ")));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    processes.add(process);
    return process.inputReader(StandardCharsets.UTF_8);
  }

  private static String outcome(BufferedReader output) {
    return output
        .lines()
        .filter(line -> line.startsWith("digest=") || line.startsWith("entities="))
        .map(line -> line.split(" ")[0])
        .collect(Collectors.joining(" "));
  }
}
