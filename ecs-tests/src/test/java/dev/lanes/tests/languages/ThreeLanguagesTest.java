package dev.lanes.tests.languages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.fixed.FixedWorld;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Java against the generated TypeScript in Node, and the generated Rust as WebAssembly. */
@Tag("languages")
class ThreeLanguagesTest {
  private static final int ROUNDS = 300;

  @TempDir private static Path folder;
  private static Workshop workshop;

  @BeforeAll
  static void compile() throws Exception {
    workshop = new Workshop(folder);
    workshop.copy("arena.ts", "arena.rs", "ticks.ts", "ticks.rs", "refusals.rs");
    workshop.copy("engines.mjs", "main.mjs", "refusals.mjs");
    Files.writeString(folder.resolve("package.json"), "{\"type\": \"module\"}");
    assertThat(workshop.tsc("ticks.ts")).isEmpty();
    String options = "--edition 2021 --crate-type cdylib -C opt-level=1 -C overflow-checks=on";
    assertThat(workshop.rustc(options + " ticks.rs")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rust", "typescript"})
  void aNewStateIsJavasNewWorld(String language) throws Exception {
    workshop.run("node", "main.mjs init " + language);

    assertThat(folder.resolve("out.bin")).hasBinaryContent(ArenaSchema.newFixedWorld().toBytes());
  }

  @ParameterizedTest
  @ValueSource(strings = {"rust", "typescript"})
  void theSameTicksGiveTheSameBytesAndValues(String language) throws Exception {
    Ticks java = startingAfter(5);
    assertThat(java.world().size()).as("some slots are still unused").isBetween(1, 15);

    String printed = workshop.run("node", "main.mjs play " + language + " " + ROUNDS);

    for (int round = 0; round < ROUNDS; round++) {
      if (round == ROUNDS / 2) {
        java.wrap();
      }
      java.tick();
      assertThat(folder.resolve(round + ".bin")).hasBinaryContent(java.world().toBytes());
      assertThat(printed.split("\n\n")[round].lines()).containsExactlyElementsOf(java.describe());
    }
    String nan = Long.toString(Double.doubleToLongBits(Double.NaN));
    assertThat(printed).contains(nan + " " + nan, "ANGRY", "null");
    FixedWorld returned = ArenaSchema.newFixedWorld();
    returned.copyFrom(Files.readAllBytes(folder.resolve(ROUNDS - 1 + ".bin")));
    assertThat(returned.entities()).isEqualTo(java.world().entities());
  }

  @Test
  void typeScriptRefusesEachMisuseAndChangesNothing() throws Exception {
    assertThat(workshop.run("node", "refusals.mjs").strip()).isEqualTo("all refused");
  }

  @Test
  void rustRefusesEachMisuseAndChangesNothing() throws Exception {
    assertThat(workshop.run("node", "main.mjs refusals rust").strip())
        .as("the line of refusals.rs that failed")
        .isEqualTo("0");
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 60})
  void allThreeAgreeOnWhichFlippedBitsCorruptTheTable(int ticks) throws Exception {
    byte[] state = startingAfter(ticks).world().toBytes();

    List<String> accepted = workshop.run("node", "main.mjs flips rust").lines().toList();

    assertThat(accepted).contains("true", "false");
    for (int bit = 0; bit < accepted.size(); bit++) {
      byte[] damaged = state.clone();
      damaged[bit / 8] ^= (byte) (1 << bit % 8);
      String verdict = accepted.get(bit);
      // Java also looks at the rows, so it alone can tell that a component's bit was cleared.
      if (!verdict.equals("mask")) {
        assertThat(verdict).as("bit %d", bit).isEqualTo(Boolean.toString(javaAccepts(damaged)));
      }
    }
  }

  private static boolean javaAccepts(byte[] state) {
    try {
      ArenaSchema.newFixedWorld().copyFrom(state);
      return true;
    } catch (EcsException refused) {
      return false;
    }
  }

  /** Plays in Java, and leaves the state for Node. */
  private static Ticks startingAfter(int ticks) throws Exception {
    Ticks java = new Ticks(ArenaSchema.newFixedWorld());
    for (int i = 0; i < ticks; i++) {
      java.tick();
    }
    Files.write(folder.resolve("in.bin"), java.world().toBytes());
    return java;
  }
}
