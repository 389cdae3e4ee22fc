package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EclipseCompilerTest {
  @TempDir Path folder;

  @Test
  void eclipseGeneratesTheSameCodeAsJavac() throws IOException {
    assertThat(errorsOf(EveryFeature.FILES)).isEmpty();

    Map<String, String> expected = Build.of(EveryFeature.FILES).generated();
    assertThat(expected).isNotEmpty();
    for (Map.Entry<String, String> file : expected.entrySet()) {
      String generated = Files.readString(folder.resolve("generated").resolve(file.getKey()));
      assertThat(withoutObstacles(generated)).isEqualTo(withoutObstacles(file.getValue()));
    }
  }

  /** Eclipse shows no bodies, so its jobs cannot say why they have no kernel. */
  private static String withoutObstacles(String source) {
    return source
        .replaceAll("\\s+", "")
        .replaceAll("[A-Z_0-9]+\\.scalar\\((Job\\..*?),\"[^\"]*\"\\)", "$1");
  }

  /** Eclipse gives no line for an error on a field of a record, so the message names the field. */
  @Test
  void eclipseShowsTheSameErrors() throws IOException {
    String errors =
        errorsOf(
            """
            == game.A
            @Component record A(
              int[] a,
              Missing b) {
              @Schema(components = String.class) interface Game {}
              @ForEach static void run(float dt) {}
            }
            """);

    assertThat(errors)
        .contains("[lanes:shape] A.a is", "[lanes:unresolved] The type Missing")
        .contains("A.java:4: error: [lanes:not-a-component]")
        .contains("A.java:5: error: [lanes:matches-nothing]")
        .doesNotContain("[lanes:internal]");
  }

  /** Or an editor would mark every such system, though the build gives it a kernel. */
  @Test
  void eclipseDoesNotHoldASystemToVectorised() throws IOException {
    String files =
        """
        == game.A
        @Component record A(double x) {
          @ForEach(vectorised = true) static void wave(ARef a) { a.setX(Math.sin(a.x())); }
        }
        """;
    assertThat(errorsOf(files)).isEmpty();
    assertThat(folder.resolve("generated/game/ASystems.java")).content().doesNotContain("Kernel");
  }

  private String errorsOf(String files) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-17", "-nowarn", "-Xemacs"));
    arguments.addAll(List.of("-cp", Jars.join(Jars.RUNTIME)));
    arguments.addAll(List.of("-processorpath", Jars.join(Jars.PROCESSOR)));
    arguments.addAll(List.of("-processor", LanesProcessor.class.getName()));
    arguments.addAll(List.of("-d", Files.createDirectory(folder.resolve("classes")).toString()));
    arguments.addAll(List.of("-s", Files.createDirectory(folder.resolve("generated")).toString()));
    for (Source source : Source.split(files)) {
      arguments.add(source.writeUnder(folder).toString());
    }
    StringWriter output = new StringWriter();
    PrintWriter printer = new PrintWriter(output);
    BatchCompiler.compile(arguments.toArray(String[]::new), printer, printer, null);
    return output.toString();
  }
}
