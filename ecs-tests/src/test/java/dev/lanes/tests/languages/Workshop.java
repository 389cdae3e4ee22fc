package dev.lanes.tests.languages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A folder in which the real tools run. Each is named by {@code -Dlanes.<tool>}, or on the PATH.
 */
record Workshop(Path folder) {
  private static final int TIMEOUT_MINUTES = 5;

  /** Copies files of this package, whether generated or written by hand. */
  void copy(String... names) throws IOException {
    for (String name : names) {
      try (InputStream in = Workshop.class.getResourceAsStream(name)) {
        assertThat(in).as(name).isNotNull();
        Files.copy(in, folder.resolve(name));
      }
    }
  }

  String tsc(String files) throws IOException, InterruptedException {
    return run(
        "tsc",
        "--strict --noUnusedLocals --noUnusedParameters --noUncheckedIndexedAccess"
            + " --isolatedModules --erasableSyntaxOnly --declaration"
            + " --target es2020 --lib es2020 --module es2020 --moduleResolution bundler "
            + files);
  }

  String rustc(String arguments) throws IOException, InterruptedException {
    return run("rustc", "-D warnings --target wasm32-unknown-unknown " + arguments);
  }

  /** Returns what the tool printed, having asserted that it succeeded. */
  String run(String tool, String arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(System.getProperty("lanes." + tool, tool)));
    command.addAll(List.of(arguments.split(" ")));
    Path log = Files.createTempFile(folder, tool, ".log");
    Process process;
    try {
      process =
          new ProcessBuilder(command)
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
    } catch (IOException missing) {
      throw new AssertionError(
          "Cannot run %s. Put it on the PATH, or pass -Dlanes.%s=<file>.".formatted(tool, tool),
          missing);
    }
    try {
      assertThat(process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)).as("%s ends", tool).isTrue();
    } finally {
      process.destroyForcibly();
    }
    String output = Files.readString(log);
    assertThat(process.exitValue()).as("%s%n%s", command, output).isZero();
    return output;
  }
}
