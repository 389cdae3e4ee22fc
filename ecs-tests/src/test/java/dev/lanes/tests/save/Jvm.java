package dev.lanes.tests.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts a class of these tests in a JVM of its own, which has no Jackson databind. */
public final class Jvm {
  private Jvm() {}

  static Process start(List<String> flags, Class<?> main, String... args) throws IOException {
    List<String> jars = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    List<String> kept = jars.stream().filter(jar -> !jar.contains("jackson-databind")).toList();
    assertThat(kept).hasSize(jars.size() - 1);
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-cp", String.join(File.pathSeparator, kept), main.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  /** Returns the output of a run that must succeed. */
  public static String run(List<String> flags, Class<?> main, String... args) throws Exception {
    Process child = start(flags, main, args);
    String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(child.waitFor()).as(output).isZero();
    return output;
  }
}
