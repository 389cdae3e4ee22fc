package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game that runs on a library which has changed since the game was compiled. */
class StaleCodeTest {
  private static final String FIELD_GAME =
      """
      == game.Probe
      public class Probe implements java.util.function.Supplier<Object> {
        @Component record Body(lib.Part part) {}
        @Schema(components = Body.class, maxEntities = 4) interface Game {}
        public Object get() { return Probe_GameSchema.newFixedWorld().size(); }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "enum Part {CALM, ANGRY} | enum Part {CALM, BORED, ANGRY} | An enum in game.Probe$Body",
        "enum Part {CALM, ANGRY} | enum Part {ANGRY, CALM} | An enum in game.Probe$Body",
        "record Part(int w, int h) {} | record Part(int h, int w) {} | lib.Part are now [h, w] in place of [w, h]",
        "record Part(boolean a, boolean b, boolean c) {} | record Part(boolean a, boolean c, boolean b) {} | now [a, c, b]",
        "record Part(P a, P b) { public record P(float x) {} } | record Part(P b, P a) { public record P(float x) {} } | now [b, a]",
        "record Part(int lo, int hi) {} | record Part(int hi, int lo) { public Part { if (lo > hi) throw new IllegalArgumentException(); } } | now [hi, lo]",
        "record Part(int w) {} | record Part(int w, int h) { static long big = 1L << 40; public Part(int w) { this(w, 0); } } | now [w, h]",
        "record Part(@Field(shape = 2) P[] p) { public record P(int a, int b) {} } | record Part(@Field(shape = 2) P[] p) { public record P(int b, int a) {} } | lib.Part$P are now",
        "record Part(int w, float h) {} | record Part(float h, int w) {} | now [h, w]",
        "record Part(@Field(defaultValue = \"1\") int w) {} | record Part(@Field(defaultValue = \"2\") int w) {} | The fields of lib.Part",
        "record Part(@Field(shape = 1) int[] w) {} | record Part(@Field(shape = 2) int[] w) {} | The fields of lib.Part",
      })
  void aChangedFieldTypeIsRefused(String before, String after, String change) throws Exception {
    Build library = library(before);
    Build game = against(library, FIELD_GAME);

    assertThat(game.run("game.Probe", library)).isEqualTo(0);
    assertThatThrownBy(() -> game.run("game.Probe", library(after)))
        .rootCause()
        .hasMessageContainingAll(change, "Compile the game again");
  }

  @Test
  void aRecordThatHasLostItsAnnotationsIsRefused() throws Exception {
    Build game = against(library("record Part(@Field(defaultValue = \"1\") int w) {}"), FIELD_GAME);

    assertThatThrownBy(() -> game.run("game.Probe", library("record Part(int w) {}")))
        .rootCause()
        .hasMessageContaining("The fields of lib.Part");
  }

  @Test
  void aFixedSchemaRefusesAComponentWhoseDefaultHasChanged() throws Exception {
    String part = "@Component record Part(@Field(defaultValue = \"%s\") int w) {}";
    Build game =
        against(
            library(part.formatted(1)),
            FIELD_GAME
                .replace("@Component record Body(lib.Part part) {}", "")
                .replace("Body.class", "lib.Part.class"));

    assertThatThrownBy(() -> game.run("game.Probe", library(part.formatted(2))))
        .rootCause()
        .hasMessageContaining("The fields of lib.Part");
  }

  @Test
  void theCheckRunsNoneOfARecordsCode() throws Exception {
    Build library =
        library(
            "record Part(int a, int b) { public Part { System.setProperty(\"lanes.test.ran\", \"yes\"); } }");

    assertThat(against(library, FIELD_GAME).run("game.Probe", library)).isEqualTo(0);
    assertThat(System.getProperty("lanes.test.ran")).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@Component | @Relation | (with = lib.Part.class) | | has become a relation",
        "@Component | @Relation | (without = lib.Part.class) | | has become a relation",
        "@Component | @Relation | (without = lib.Part.class, parallel = true) | | has become a relation",
        "@Component | @Relation | (without = lib.Part.class) | , Commands commands | has become a relation",
        "@Component | @Component(sparse = true) | (without = lib.Part.class) | | has become sparse",
        "@Component | @Component(sparse = true) | | , @Maybe lib.PartView part | has become sparse",
        "@Component(sparse = true) | @Component | | , lib.PartView part | has become dense",
        "@Relation | @Component | (without = lib.Part.class) | | has become a component",
        "@Component | @Component(singleton = true) | | , @Maybe lib.PartView part | has become a singleton",
        "@Component(singleton = true) | @Relation | | , lib.PartView part | has become a relation",
        "@Component(singleton = true) | @Component | | , lib.PartView part | has become a component",
      })
  void aSystemRefusesARecordOfAnotherKind(
      String before, String after, String filter, String parameter, String change)
      throws Exception {
    String game =
        """
        == game.Probe
        public class Probe implements java.util.function.Supplier<Object> {
          @Component record Heat(int degrees) {}
          static final class Both extends WorldSchema {
            Both() { super("Game", 1, Probe_HeatPool.BINDING, lib.PartPool.BINDING); }
          }
          @ForEach%s static void burn(Probe_HeatRef heat%s) { heat.setDegrees(1); }
          public Object get() {
            World world = new World(new Both());
            world.spawn(new Heat(0));
            world.update();
            ProbeSystems.burn(world);
            return world.size();
          }
        }
        """
            .formatted(Objects.toString(filter, ""), Objects.toString(parameter, ""));
    Build library = library(before + " record Part(int a) {}");
    Build compiled = against(library, game);

    assertThat(compiled.run("game.Probe", library)).isEqualTo(1);
    assertThatThrownBy(() -> compiled.run("game.Probe", library(after + " record Part(int a) {}")))
        .hasMessageContainingAll("Probe.burn", change, "Compile the game again");
  }

  private static Build library(String declaration) {
    return Build.of("== lib.Part\npublic " + declaration).assertClean();
  }

  private Build against(Build library, String game) throws IOException {
    return Build.of(game, Jars.runtimeAnd(library.writeClasses(folder)), new LanesProcessor())
        .assertClean();
  }
}
