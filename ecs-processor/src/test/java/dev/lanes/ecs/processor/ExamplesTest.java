package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds and runs programs as a user does, with this JDK's own {@code javac} and {@code java}. */
class ExamplesTest {
  @TempDir Path folder;

  @Test
  void theFirstProgramPrintsItsLine() throws Exception {
    compile(example("first/FirstProgram.java"));

    assertThat(java("first.FirstProgram", folder.resolve("world.json")))
        .isEqualTo("Position[x=1.0, y=2.0] Position[x=5.0, y=5.0] speed=0.0 target=true");
  }

  @Test
  void theArenaPrintsItsLines() throws Exception {
    compile(example("arena/Arena.java"));

    assertThat(java("arena.Arena").lines())
        .containsExactly(
            "Health[hp=95] Health[hp=9]",
            "Health[hp=95] Bag[stacks=[Stack[item=rope, count=1]]]",
            "Health[hp=95] true",
            "true");
  }

  @Test
  void theMirrorPrintsItsLine() throws Exception {
    compile(example("mirror/Mirror.java"));

    assertThat(java("mirror.Mirror")).isEqualTo("3 Position[x=1.0, y=2.0] false");
  }

  @Test
  void theReplayAgreesWithBothTracesOfMicroecs() throws Exception {
    compile(example("balls/Components.java"), example("balls/Replay.java"));
    Path first = example("microecs/trace-1.txt");
    Path second = example("microecs/trace-2.txt");

    int steps = Files.readAllLines(first).size() + Files.readAllLines(second).size();
    assertThat(java("balls.Replay", first, second)).isEqualTo(steps + " steps agree with microecs");
  }

  @Test
  void aNamedModuleNeedsOnlyToRequireTheRuntime() throws Exception {
    String files =
        EveryFeature.FILES
            + """
            == module-info
            module game { requires transitive dev.lanes.ecs; exports game; }
            == game.Main
            class Main {
              public static void main(String[] args) {
                System.out.println(GameSchema.newWorld().schema() + " " + Main.class.getModule());
              }
            }
            """;
    Path classes = folder.resolve("classes");
    List<Object> arguments = new ArrayList<>(List.of("-Xlint:all", "-Werror", "-d", classes));
    arguments.addAll(List.of("-p", Jars.join(Jars.RUNTIME)));
    arguments.addAll(List.of("-processorpath", Jars.join(Jars.PROCESSOR)));
    for (Source source : Source.split(files)) {
      arguments.add(source.writeUnder(folder));
    }

    assertThat(run("javac", arguments)).isEmpty();
    assertThat(
            run("java", List.of("-p", Jars.join(Jars.runtimeAnd(classes)), "-m", "game/game.Main")))
        .isEqualTo("Game[Numbers, Shaped, Noted, Objects, Frozen] module game");
  }

  private void compile(Path... sources) throws Exception {
    // The examples keep several types in one file, which is their own doing.
    List<Object> arguments = new ArrayList<>(List.of("-Xlint:all,-auxiliaryclass", "-Werror"));
    arguments.addAll(List.of("-cp", Jars.join(Jars.RUNTIME), "-d", folder));
    arguments.addAll(List.of("-processorpath", Jars.join(Jars.PROCESSOR)));
    arguments.addAll(List.of(sources));
    assertThat(run("javac", arguments)).isEmpty();
  }

  private String java(String mainClass, Path... files) throws Exception {
    List<Object> arguments =
        new ArrayList<>(List.of("-cp", Jars.join(Jars.runtimeAnd(folder)), mainClass));
    arguments.addAll(List.of(files));
    return run("java", arguments);
  }

  private static String run(String tool, List<Object> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", tool).toString());
    // Each run is too short for the optimising compiler to pay.
    command.add((tool.equals("javac") ? "-J" : "") + "-XX:TieredStopAtLevel=1");
    arguments.forEach(argument -> command.add(argument.toString()));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // A JVM announces each of these, which would pass for the program's output.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVAC?(_TOOL)?_OPTIONS"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output.strip();
  }

  private static Path example(String name) throws Exception {
    return Path.of(ExamplesTest.class.getResource("/examples/" + name).toURI());
  }
}
