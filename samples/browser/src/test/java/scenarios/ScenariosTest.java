package scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Needs a Node that has WASM GC: on the PATH, or as -Dlanes.wasm.node=FILE. */
class ScenariosTest {
  private static final String NODE = System.getProperty("lanes.wasm.node", "node");
  private static final String TWO_STEPS = "floats in two steps";

  private static final List<String> JVM =
      List.of(
          Path.of(System.getProperty("java.home"), "bin", "java").toString(),
          "-cp",
          System.getProperty("java.class.path"),
          Scenarios.class.getName());
  private static final List<String> JAVASCRIPT =
      List.of(NODE, "-e", "require('./target/scenarios/classes.js').main(process.argv.slice(1))");
  private static final List<String> WASM =
      List.of(
          NODE,
          "-e",
          "require('./target/scenarios/classes.wasm-runtime.js');"
              + "TeaVM.wasmGC.load('target/scenarios/classes.wasm', {nodejs: true})"
              + ".then(program => program.exports.main(process.argv.slice(1)))");

  @Test
  void wasmGivesWhatTheJvmDoes() throws Exception {
    assertThat(withSavesOf(JVM, WASM)).isEqualTo(withSavesOf(WASM, JVM));
  }

  @Test
  void javaScriptDiffersOnlyWhereAFloatIsNotStoredBetweenTwoSteps() throws Exception {
    List<String> there = withSavesOf(JVM, JAVASCRIPT);
    List<String> here = withSavesOf(JAVASCRIPT, JVM);

    assertThat(there).hasSameSizeAs(here);
    there.removeAll(here);
    assertThat(there).singleElement().asString().startsWith(TWO_STEPS);
  }

  /** Returns what one platform prints, given the saves of another to load. */
  private static List<String> withSavesOf(List<String> saver, List<String> loader)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(loader);
    run(saver).stream()
        .filter(line -> line.startsWith("save ") || line.startsWith("packed "))
        .forEach(line -> command.add(line.substring(line.indexOf(' ') + 1)));
    List<String> lines = new ArrayList<>(run(command));
    lines.removeIf(line -> line.startsWith("packed "));
    assertThat(lines)
        .contains("replayed 0")
        .filteredOn(line -> line.startsWith("loaded"))
        .hasSize(2);
    return lines;
  }

  private static List<String> run(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(process::destroyForcibly);
    List<String> lines = process.inputReader().lines().toList();
    assertThat(process.waitFor()).as("%s", lines).isZero();
    return lines;
  }
}
