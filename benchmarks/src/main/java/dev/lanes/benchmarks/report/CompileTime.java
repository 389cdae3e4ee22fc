package dev.lanes.benchmarks.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times javac on a large game with the processor, and then on the same and the generated sources
 * without it.
 */
final class CompileTime {
  private static final int COMPONENTS = 500;
  private static final int SYSTEMS = 200;

  private CompileTime() {}

  static List<Result> measure(Timer timer) throws IOException {
    Path folder = Files.createTempDirectory("lanes-compile");
    try {
      Path game = Files.createDirectory(folder.resolve("game"));
      Path generated = Files.createDirectory(folder.resolve("generated"));
      writeGame(game);
      double with =
          compile(
              folder,
              "with",
              List.of(game),
              "-processor",
              "dev.lanes.ecs.processor.LanesProcessor",
              "-s",
              generated.toString());
      double without = compile(folder, "without", List.of(game, generated), "-proc:none");
      System.out.printf(Locale.ROOT, "processor, s: with=%.1f without=%.1f%n", with, without);
      return List.of(
          Result.atMost("processor", COMPONENTS, "its output without it", with / without, 3));
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private static void writeGame(Path game) throws IOException {
    String header = "package game; import dev.lanes.ecs.annotations.*;\n";
    for (int c = 0; c < COMPONENTS; c++) {
      Files.writeString(
          game.resolve("C" + c + ".java"),
          header + "@Component record C" + c + "(float x, float y, int n) {}");
    }
    for (int s = 0; s < SYSTEMS; s++) {
      Files.writeString(
          game.resolve("S" + s + ".java"),
          header
              + "class S%d { @ForEach static void run(C%dRef a, C%dView b, float dt) { a.setX(b.y() * dt); } }"
                  .formatted(s, 2 * s, 2 * s + 1));
    }
    String listed =
        IntStream.range(0, COMPONENTS)
            .mapToObj(c -> "C" + c + ".class")
            .collect(Collectors.joining(", "));
    Files.writeString(
        game.resolve("Game.java"),
        header + "@Schema(components = {" + listed + "}) interface Game {}");
  }

  private static double compile(Path folder, String name, List<Path> sources, String... options)
      throws IOException {
    List<String> paths = new ArrayList<>();
    for (Path root : sources) {
      try (Stream<Path> files = Files.walk(root)) {
        files
            .filter(Files::isRegularFile)
            .forEach(file -> paths.add('"' + file.toString().replace('\\', '/') + '"'));
      }
    }
    List<String> arguments = new ArrayList<>(List.of(options));
    // The generated sources call kernels, which the processor wrote as classes.
    String classPath = Jdk.classPath() + File.pathSeparator + folder.resolve("with");
    arguments.addAll(List.of("-cp", classPath, "-d", folder.resolve(name).toString()));
    arguments.add("@" + Files.write(folder.resolve(name + ".txt"), paths));
    Jdk.Outcome outcome = Jdk.run("javac", arguments);
    if (outcome.status() != 0) {
      throw new IllegalStateException("javac failed " + name + " the processor.");
    }
    return outcome.seconds();
  }
}
