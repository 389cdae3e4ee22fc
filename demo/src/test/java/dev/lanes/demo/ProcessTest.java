package dev.lanes.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProcessTest {
  @TempDir Path folder;

  @Test
  void twoHundredTicksEqualAHundredThenASaveThenAHundredInANewProcess() throws Exception {
    String whole = last(run("", "--headless --entities 3000 --seed 9 --ticks 200"));
    String half = last(run("", "--headless --entities 3000 --seed 9 --ticks 100 --save half.json"));
    String resumed = last(run("", "--headless --load half.json --ticks 100"));

    assertThat(resumed).startsWith("entities=3000 checksum=").isEqualTo(whole).isNotEqualTo(half);
  }

  @Test
  void withTheVectorModuleEachSystemRunsOnItsKernelAndEndsAsWithout() throws Exception {
    List<String> scalar = run("", "--headless");
    List<String> vector = run("", "--headless", "--add-modules=jdk.incubator.vector");

    assertThat(scalar).noneMatch(line -> line.startsWith("Physics."));
    assertThat(vector)
        .contains(
            "Physics.bounceOffWalls=kernel", "Physics.measureSpeed=kernel", "Physics.move=kernel")
        .endsWith(last(scalar));
  }

  @Test
  void thePropertySwitchesKernelsOff() throws Exception {
    assertThat(run("", "--headless", "--add-modules=jdk.incubator.vector", "-Dlanes.kernels=Off"))
        .contains("Physics.move=off");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "not a display"})
  @EnabledOnOs(OS.LINUX)
  void withNoUsableDisplayItSaysSoRunsHeadlessAndEnds(String display) throws Exception {
    List<String> lines = run(display, "--entities 20 --png picture.png");

    assertThat(lines).anyMatch(line -> line.startsWith("No display"));
    assertThat(last(lines)).startsWith("entities=20 checksum=");
    assertThat(folder.resolve("picture.png")).isNotEmptyFile();
  }

  private List<String> run(String display, String arguments, String... flags) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>();
    command.addAll(List.of(java, "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(flags));
    command.add(Main.class.getName());
    command.addAll(List.of(arguments.split(" ")));
    Path log = folder.resolve("log.txt");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("DISPLAY", display);
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("it ends by itself").isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
      return Files.readAllLines(log);
    } finally {
      process.destroyForcibly();
    }
  }

  private static String last(List<String> lines) {
    return lines.get(lines.size() - 1);
  }
}
