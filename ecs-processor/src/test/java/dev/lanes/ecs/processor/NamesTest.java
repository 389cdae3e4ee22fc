package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Users' names that generated code also uses, or that a careless generator would garble. */
class NamesTest {
  private static final List<String> VARIABLES =
      List.of(
          ("size row pool get set of value entity lanes i j k i3 yield BINDING INSTANCE locator"
                  + " place element at field in out context query archetype world loop receiver"
                  + " written load store read write equals record var sealed dev java game Values"
                  + " $ $L a$b __ größe 速度 function type impl fn")
              .split(" "));

  @Test
  void fieldsAndParametersMayBeNamedLikeAnythingInGeneratedCode() throws Exception {
    Build build =
        Build.of(
                """
                == game.Game
                @Schema(components = {Game.Plain.class, Game.Shaped.class, Game.Nested.class})
                public interface Game {
                  enum Kind { ONE }
                  record Link(Entity to, Kind kind) {}
                  @Component record Plain(%s) {}
                  @Component record Shaped(%s) {}
                  @Component record Nested(%s) {}
                  @ForEach static void passed(Game_PlainRef ref, World w, Entity e, %1$s) {}
                  @ForEach default Plain refs(%s) { return null; }
                  %s
                }
                """
                    .formatted(
                        each("int %s", VARIABLES, ", "),
                        each("@Field(shape = {1, 2}) short[][] %s", VARIABLES, ", "),
                        each("Link %s", VARIABLES, ", "),
                        each("@Maybe Game_ShapedView %s", VARIABLES, ", "),
                        each("@ForEach static void %s(Game_PlainRef ref) {}", VARIABLES, "\n")))
            .assertClean();

    Worlds.assertDefaultsSurvive(build.schema("game.GameSchema"));
  }

  @Test
  void componentsMayBeNamedLikeTheTypesThatGeneratedCodeUses() throws Exception {
    List<String> names =
        List.of(
            ("World Entity String Object Record Override SuppressWarnings List Values Lanes Loop"
                    + " Query Byte DType IOException PoolCursor PoolBinding BINDING $L Größe row")
                .split(" "));
    String files =
        each(
                """
                == game.%1$s
                @Component public record %1$s(
                    java.lang.String text,
                    @Field(serializable = false) java.lang.Object any,
                    @Field(shape = 2, dtype = dev.lanes.ecs.annotations.DType.UINT8) int[] bytes,
                    dev.lanes.ecs.Entity link) {
                  @ForEach static %1$s run(%1$s own, %1$sRef ref, dev.lanes.ecs.Entity e) { return own; }
                }
                """,
                names, "")
            + "== game.All\n@Schema(components = {%s}) public interface All {}\n"
                .formatted(each("%s.class", names, ", "))
            + "== far.World\n@Schema(components = game.World.class) interface World {}";

    Worlds.assertDefaultsSurvive(Build.of(files).assertClean().schema("game.AllSchema"));
  }

  @Test
  void packagesAndEnumsMayBeNamedLikeGeneratedVariables() throws Exception {
    List<String> names =
        List.of("pool row world value entity in out lanes archetype loop".split(" "));
    String files =
        each(
                """
                == %1$s.Kind
                public enum Kind { ONE }
                == %1$s.Hp
                @Component(name = "%1$s") public record Hp(Kind own, far.Kind other) {}
                == enums.%1$s
                public enum %1$s { ONE }
                """,
                names, "")
            + """
            == far.Kind
            public enum Kind { ONE }
            == game.Game
            @Schema(components = {%s, Game.Kinds.class, Game.Enums.class}) public interface Game {
              @Component record Kinds(int a, %s) {}
              @Component record Enums(int a, %s) {}
              @ForEach static void all(World w, %s) {}
            }
            """
                .formatted(
                    each("%s.Hp.class", names, ", "),
                    each("%1$s.Kind of%1$s", names, ", "),
                    each("enums.%1$s of%1$s", names, ", "),
                    each("%1$s.HpRef of%1$s", names, ", "));

    Worlds.assertDefaultsSurvive(Build.of(files).assertClean().schema("game.GameSchema"));
  }

  @Test
  void theDefaultPackageWorks() throws Exception {
    Build build =
        Build.of(
                """
                == Values
                @Component public record Values(@Field(shape = 2) String[] all, java.lang.String text) {}
                == String
                public enum String { ONE }
                == Game
                @Schema(components = Values.class) public interface Game {
                  @ForEach static void run(ValuesRef Game, int ValuesPool) {}
                }
                """)
            .assertClean();

    Worlds.assertDefaultsSurvive(build.schema("GameSchema"));
  }

  @Test
  void generatedCodeIsAsciiSoThatAnyEncodingReadsIt() {
    Build build = Build.of("== game.Größe\n@Component record Größe(int 速度, int 𝑥) {}");

    assertThat(build.assertClean().generated().values())
        .hasSize(5)
        .allSatisfy(text -> assertThat(text).matches("\\p{ASCII}*").contains("Gr\\u00f6\\u00dfe"));
  }

  private static String each(String format, List<String> names, String separator) {
    return names.stream().map(format::formatted).collect(Collectors.joining(separator));
  }
}
