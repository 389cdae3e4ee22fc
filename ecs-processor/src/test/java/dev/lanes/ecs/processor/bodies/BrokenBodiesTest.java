package dev.lanes.ecs.processor.bodies;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The processor reads a body before javac has checked it, so it must survive any that parses. */
class BrokenBodiesTest {
  private static final int BODIES = 126;

  /** {@code -Dseeds=20} tries more. The timeout is for a loop that is unrolled without end. */
  @Test
  @Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @Tag("slow")
  void brokenBodyGetsOnlyTheErrorsOfJavac() throws IOException {
    for (long round = 0; round < Integer.getInteger("seeds", 1); round++) {
      List<Body> bodies =
          thatParse(
              LongStream.range(round * BODIES, (round + 1) * BODIES)
                  .mapToObj(Mutations::of)
                  .toList());
      assertThat(bodies).hasSizeGreaterThan(BODIES * 2 / 3);

      // An error in one phase of javac keeps the other files from the next.
      int before;
      do {
        before = bodies.size();
        bodies = withoutErrors(bodies);
      } while (bodies.size() < before);

      assertThat(bodies).hasSizeBetween(BODIES / 5, BODIES * 3 / 5);
    }
  }

  private static List<Body> withoutErrors(List<Body> bodies) {
    Javac javac = new Javac(bodies);
    assertThat(javac.errors()).noneMatch(error -> error.toString().contains("[lanes:internal]"));
    for (Body body : bodies) {
      // An error in generated code would hide the real one, or blame a valid body.
      assertThat(javac.errors(body))
          .as("%s", body.source())
          .allMatch(error -> error.getSource().getName().equals(fileOf(body)));
    }
    return bodies.stream().filter(body -> javac.errors(body).isEmpty()).toList();
  }

  /** One syntax error would keep javac from running the processor on any file. */
  private static List<Body> thatParse(List<Body> bodies) throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<JavaFileObject> files =
        bodies.stream().map(body -> Javac.source(body.className(), body.source())).toList();
    List<String> options = List.of("-proc:none", "-Xmaxerrs", "100000");
    ((JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, diagnostics, options, null, files))
        .parse();
    Set<String> broken =
        diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
            .map(error -> error.getSource().getName())
            .collect(Collectors.toSet());
    return bodies.stream().filter(body -> !broken.contains(fileOf(body))).toList();
  }

  private static String fileOf(Body body) {
    return "/" + Components.PACKAGE + "/" + body.className() + ".java";
  }
}
