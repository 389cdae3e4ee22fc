package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An incremental build shows the processor a record that has not changed as a class file. */
class CompiledRecordsTest {
  private static final String RECORDS =
      """
      == game.A
      @Component record A(int x) {
        record Plain(long a, double b, int x, String s) {}
        record WithMethods(int x) { WithMethods() { this(1); } int twice() { return 2 * x; } }
        record Compact(int x) { Compact { x++; } }
        record Swapped(int x, int y) { Swapped(int x, int y) { this.x = y; this.y = x; } }
        record Negated(int x) { public int x() { return -x; } }
        record Crossed(int x, int y) { public int x() { return y; } }
      }
      """;

  @TempDir Path folder;

  @Test
  void onlyARecordWithNoCodeOfItsOwnGetsAKernel() throws IOException {
    StringBuilder systems = new StringBuilder("== game.S\nclass S {");
    for (String name :
        List.of("Plain", "WithMethods", "Compact", "Swapped", "Negated", "Crossed")) {
      systems.append(
          "@ForEach static void on%s(ARef a, A.%1$s r) { a.setX(r.x()); }".formatted(name));
    }
    systems.append("}\n");
    List<String> fromSource = report(RECORDS + systems);
    assertThat(fromSource)
        .hasSize(6)
        .startsWith("S.onPlain: vectorised", "S.onWithMethods: vectorised");
    assertThat(fromSource.subList(2, 6))
        .allMatch(line -> line.endsWith("has its own canonical constructor or accessor"));
    assertThat(report(systems.toString())).isEqualTo(fromSource);
  }

  private List<String> report(String files) throws IOException {
    Path classes = Files.createDirectories(folder.resolve("classes"));
    List<String> options = new ArrayList<>(List.of("-Alanes.report", "-d", classes.toString()));
    options.addAll(List.of("-s", Files.createTempDirectory(folder, "generated").toString()));
    options.addAll(List.of("-cp", Jars.join(Jars.runtimeAnd(classes))));
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    List<JavaFileObject> sources = Source.split(files).stream().map(Source::inMemory).toList();
    JavaCompiler.CompilationTask task =
        ToolProvider.getSystemJavaCompiler().getTask(null, null, said, options, null, sources);
    task.setProcessors(List.of(new LanesProcessor()));
    assertThat(task.call()).as("%s", said.getDiagnostics()).isTrue();
    return said.getDiagnostics().stream().map(note -> note.getMessage(Locale.ROOT)).toList();
  }
}
