package dev.lanes.benchmarks.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the tools of the JDK that this runs on. */
final class Jdk {
  record Outcome(int status, String output, double seconds) {}

  private Jdk() {}

  static String classPath() {
    return System.getProperty("java.class.path");
  }

  /** Runs a class in a JVM of its own, and returns the lines of its output that are numbers. */
  static List<Double> numbers(List<String> options, Class<?> main, String... arguments)
      throws IOException {
    List<String> command = new ArrayList<>(options);
    command.addAll(List.of("-cp", classPath(), main.getName()));
    command.addAll(List.of(arguments));
    return run("java", command)
        .output()
        .lines()
        .filter(line -> line.matches("[0-9][0-9.E-]*"))
        .map(Double::valueOf)
        .toList();
  }

  static Outcome run(String tool, List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, Path.of(System.getProperty("java.home"), "bin", tool).toString());
    long started = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    int status = process.onExit().join().exitValue();
    if (status != 0) {
      System.err.print(output);
    }
    return new Outcome(status, output, (System.nanoTime() - started) / 1e9);
  }
}
