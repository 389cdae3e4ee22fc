package dev.lanes.ecs.processor.bodies;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Forks {@link KernelFuzz}, since this JVM has no C2. */
class RandomBodiesTest {
  private static final String AVX2 = "-XX:UseAVX=2";

  @TempDir Path folder;
  private int bodies;
  private int onKernel;
  private int boxed;

  @Test
  void kernelsDoWhatTheScalarLoopsDo() throws Exception {
    fuzz(List.of(), "0", "40");
    assertMostHadAKernel();
  }

  @Test
  @Tag("slow")
  void soDoTheyOnceCompiled() throws Exception {
    fuzz(List.of(), "1000", "5", "--compiled");
    fuzz(List.of(AVX2), "2000", "10", "--compiled");
    assertMostHadAKernel();
    // HotSpot's choices vary, and about one kernel in a hundred is refused.
    assertThat(boxed).as("compiled kernels that make garbage").isLessThanOrEqualTo(2);
  }

  /** Otherwise the scalar loop was only compared with itself. */
  private void assertMostHadAKernel() {
    assertThat(onKernel)
        .as("of %d bodies, on a kernel", bodies)
        .isGreaterThanOrEqualTo(bodies * 4 / 5);
  }

  private void fuzz(List<String> flags, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("--add-modules=jdk.incubator.vector");
    command.add("-XX:+IgnoreUnrecognizedVMOptions");
    command.add("-XX:-OmitStackTraceInFastThrow");
    command.add("-XX:+UseSerialGC");
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.add(KernelFuzz.class.getName());
    command.addAll(List.of(arguments));
    Path log = folder.resolve("output.txt");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("ends in time").isTrue();
    } finally {
      process.destroyForcibly();
    }

    String output = Files.readString(log);
    assertThat(process.exitValue()).as("%s %s%n%s", flags, List.of(arguments), output).isZero();
    Matcher counts =
        Pattern.compile("bodies=(\\d+) vectorised=\\d+ kernel=(\\d+) boxed=(\\d+)").matcher(output);
    assertThat(counts.find()).as("%s", output).isTrue();
    bodies += Integer.parseInt(counts.group(1));
    onKernel += Integer.parseInt(counts.group(2));
    boxed += Integer.parseInt(counts.group(3));
  }
}
