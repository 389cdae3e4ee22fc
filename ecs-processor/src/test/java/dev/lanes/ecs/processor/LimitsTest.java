package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.WorldSchema;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** javac refuses a method over 64 kB, so a clean build shows that there is none. */
class LimitsTest {
  @Test
  @Tag("slow")
  void aSchemaMayHaveFiveHundredComponents() throws Exception {
    Build build =
        Build.of(
            "== game.Game\n@Schema(components = {%s}) public interface Game { %s }"
                .formatted(
                    repeat(500, "Game.C%d.class", ", "),
                    repeat(500, "@Component record C%d() {}", "\n")));

    assertThat(build.assertClean().schema("game.GameSchema").components()).hasSize(500);
  }

  @Test
  void aSystemMayHave250ParametersOfAnyKind() {
    Build build =
        Build.of(
            "== game.Wide\nclass Wide { %s @ForEach C0 run(%s, %s) { return c0; } }"
                .formatted(
                    repeat(10, "@Component record C%d(int a) {}", "\n"),
                    repeat(10, "C%1$d c%1$d", ","),
                    repeat(240, "int a%d", ",")));

    assertThat(build.assertClean().generated()).containsKey("game/WideSystems.java");
  }

  @Test
  void aShapeOf4096MayHaveAFullDefault() throws Exception {
    String values = "[" + repeat(4096, "%d.015625", ",") + "]";
    Build build =
        Build.of(
            """
            == game.Probe
            public class Probe implements java.util.function.Supplier<Object> {
              @Component record Big(
                @Field(shape = 4096, defaultValue = "%1$s") float[] lanes,
                @Field(shape = 4096, defaultValue = "%1$s", layout = Layout.ROWS) float[] rows) {}
              public Object get() {
                Big big = Probe_BigPool.BINDING.defaultValue();
                return new float[][] {big.lanes(), big.rows()};
              }
            }
            """
                .formatted(values));

    float[] expected = new float[4096];
    IntStream.range(0, 4096).forEach(i -> expected[i] = i + 0.015625f);
    assertThat(build.assertClean().run("game.Probe")).isEqualTo(new float[][] {expected, expected});
  }

  @Test
  @Tag("slow")
  void theLargestComponentsThatTheLimitsAdmitCompileAndRun() throws Exception {
    // 500 fields with all that a description can say, and 2,988 of the 3,000 details.
    String fullField =
        """
        @Field(shape = 200, layout = Layout.ROWS, serializable = false, codec = Kinds.class,
            defaultValue = "\\"ONE\\"", formerly = "old%1$d")
        @Meta(key = "a", value = "a%1$d") @Meta(key = "b", value = "b%1$d")
        @Meta(key = "c", value = "c%1$d") @Meta(key = "d", value = "d%1$d") Kind[] f%1$d
        """;
    // The serializer's worst case: narrow values, each with six indexes.
    String narrowField = "@Field(dtype = DType.UINT8) short f%d";
    String shape = "@Field(shape = {1, 1, 1, 1, 1, 1}) Narrow[][][][][][] ";
    Build build =
        Build.of(
            """
            == game.Game
            @Schema(components = {Game.Described.class, Game.Indexed.class, Game.Deep.class})
            public interface Game {
              enum Kind { ONE }
              %s
              record Full(%s) {}
              @Component record Described(Full a, Full b) {}
              record Narrow(%s) {}
              @Component record Indexed(%sa, %4$sb) {}
              %s record N31(int leaf) {}
              @Component record Deep(N1 next, %s int tagged, @Field(shape = {%s}) int%s ranked) {}
            }
            """
                .formatted(
                    Source.codec("Kinds", "Kind"),
                    repeat(249, fullField, ","),
                    repeat(249, narrowField, ","),
                    shape,
                    chain(31),
                    repeat(100, "@Meta(key = \"%d\", value = \"\")", " "),
                    repeat(32, "1", ","),
                    "[]".repeat(32)));

    WorldSchema schema = build.assertClean().schema("game.GameSchema");
    Worlds.assertDefaultsSurvive(schema);
  }

  @Test
  void anythingLargerIsAnErrorThatNamesTheLimit() {
    Build.of(
            """
            == game.A
            interface A {
              record Half(%s) {}
              @Component record Wide(Half a, Half b) {} //! too-large: more than 500 fields
              @Component record Shapes(
                @Field(shape = 1048577) int[] a, //! too-large: more than 1048576 elements
                @Field(shape = {65536, 65536, 65536, 65536}) int[][][][] b, //! too-large: elements
                @Field(shape = 5000) Half[] c, //! too-large: elements
                @Field(shape = {%s}) int%s d, //! too-large: more than 32 dimensions
                %s int e) {} //! too-large: more than 100 @Meta
              @Component record Aged(@Field(formerly = {%s}) int a) {} //! too-large: more than 3000 details
              record Texts(@Field(shape = 500000, defaultValue = "\\"%s\\"") String[] all) {}
              @Component record Wordy(@Field(shape = 2, defaultValue = "[{}, {}]") Texts[] a) {} //! too-large: default
              @Component record Tag() {}
              @ForEach static void many(Tag tag, %s) {} //! too-large: more than 250 parameters
              @Component record Deep(N1 next) {}
              %s record N3000() {} //! too-large: more than 32 levels
            }
            """
                .formatted(
                    repeat(250, "int f%d", ","),
                    repeat(33, "1", ","),
                    "[]".repeat(33),
                    repeat(101, "@Meta(key = \"%d\", value = \"\")", " "),
                    repeat(3001, "\"old%d\"", ","),
                    "x".repeat(10_000),
                    repeat(125, "long p%d", ","),
                    chain(3000)))
        .assertErrorsAsMarked();
  }

  @Test
  void aSchemaOfTooManyComponentsIsAnError() {
    // Each component has an error of its own, which spares generating 25,000 files.
    Build build =
        Build.of(
            "== Game\n@Schema(components = {%s}) interface Game {\n%s }"
                .formatted(
                    repeat(5001, "Game.C%d.class", ","),
                    repeat(5001, "@Component class C%d {}", "\n")));

    assertThat(build.result().errors())
        .filteredOn(error -> error.getLineNumber() == 1)
        .singleElement()
        .asString()
        .contains("[lanes:too-large] Game has more than 5000 components");
  }

  /** Returns records N1 and on, each holding the next, up to but without the last. */
  private static String chain(int last) {
    return IntStream.range(1, last)
        .mapToObj(n -> "record N" + n + "(N" + (n + 1) + " next) {}")
        .collect(Collectors.joining(" "));
  }

  private static String repeat(int count, String format, String separator) {
    return IntStream.range(0, count)
        .mapToObj(format::formatted)
        .collect(Collectors.joining(separator));
  }
}
