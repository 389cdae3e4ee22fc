package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

class RandomDeclarationsTest {
  private static final int COMPONENTS = 80;

  /** {@code -Dseeds=50} tries more. */
  @Test
  void eachDeclarationIsRefusedInOneBuildOrElseCompilesAndRuns() throws Exception {
    for (int seed = 0; seed < Integer.getInteger("seeds", 1); seed++) {
      RandomDeclarations random = new RandomDeclarations(seed);
      Map<String, String> components = new TreeMap<>();
      for (int i = 0; i < COMPONENTS; i++) {
        components.put("C" + i, random.component("C" + i));
      }

      for (Diagnostic<? extends JavaFileObject> error : build(components).result().errors()) {
        // javac adds an error for each ref of a refused component.
        assertThat(error.toString())
            .as("seed %d", seed)
            .containsPattern(
                "^game/C\\d+\\.java:1: error: (\\[lanes:(?!internal)|cannot find symbol)");
        if (error.toString().contains("[lanes:")) {
          components.remove(error.getSource().getName().replaceAll("game/|\\.java", ""));
        }
      }

      assertThat(components).hasSizeBetween(COMPONENTS / 5, COMPONENTS * 4 / 5);
      Worlds.assertDefaultsSurvive(build(components).assertClean().schema("game.GameSchema"));
    }
  }

  private static Build build(Map<String, String> components) {
    StringBuilder files = new StringBuilder("== game.Tag\n@Component record Tag() {}\n");
    components.forEach((name, text) -> files.append("== game." + name + "\n" + text + "\n"));
    String listed =
        components.keySet().stream().map(name -> name + ".class").collect(Collectors.joining(","));
    return Build.of(
        files + "== game.Game\n@Schema(components = {" + listed + "}) public interface Game {}");
  }
}
