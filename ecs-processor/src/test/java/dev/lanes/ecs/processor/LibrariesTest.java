package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Components and nested records that come from class files. */
class LibrariesTest {
  private static final String LIBRARY =
      """
      == lib.Vec
      public record Vec(
          @Field(shape = 2, dtype = DType.INT8, defaultValue = "[3, 4]")
          @Meta(key = "unit", value = "m") @Meta(key = "axes", value = "xy") int[] at) {}
      == lib.Hp
      @Component(name = "Health")
      public record Hp(@Field(serializable = true) @Meta(key = "networked", value = "yes") int points) {}
      == lib.Holder
      public record Holder(@Field(serializable = false) Part part) {}
      == lib.Part
      public class Part {}
      == lib.Coded
      public record Coded(@Field(codec = Texts.class) String text) {}
      == lib.Texts
      public\s"""
          + Source.codec("Texts", "String");

  @TempDir Path folder;

  @Test
  void aJarsComponentsAndRecordsWorkAsIfTheyWereSource() throws Exception {
    Build library = Build.of(LIBRARY).assertClean();
    String classes = library.writeClasses(folder.resolve("classes")).toString();
    Path jar = folder.resolve("lib.jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", classes, ".");

    Build game =
        Build.of(
            """
            == game.Probe
            import lib.*;
            public class Probe implements java.util.function.Supplier<Object> {
              @Component record Body(Vec size) {}
              @Schema(components = {Hp.class, Body.class}) interface Game {}
              @Schema(components = Hp.class, requireMetadata = {"serializable", "networked"})
              interface Strict {}
              @ForEach static void heal(HpRef hp, Probe_BodyView body) { hp.setPoints(body.sizeAt(1)); }
              public Object get() {
                World world = Probe_GameSchema.newWorld();
                Entity entity = world.spawnDefaults(Hp.class, Body.class);
                world.update();
                ProbeSystems.heal(world);
                FieldInfo at = Probe_BodyPool.BINDING.fields().get(0).fields().get(0);
                return world.get(entity, Hp.class) + " " + at.dtype() + " " + at.metadata();
              }
            }
            """,
            Jars.runtimeAnd(jar),
            new LanesProcessor());

    assertThat(game.assertClean().run("game.Probe", library))
        .isEqualTo("Hp[points=4] INT8 {unit=m, axes=xy}");
    assertThat(game.generated().keySet()).allMatch(path -> path.startsWith("game/"));
  }

  @Test
  void aFaultInALibraryIsShownWhereTheLibraryIsUsed() throws Exception {
    Build.of(LIBRARY).writeClasses(folder);
    Files.delete(folder.resolve("lib/Part.class"));
    Files.delete(folder.resolve("lib/Texts.class"));

    Build.of(
            """
            == game.Game
            @Schema(requireMetadata = "owner", components = {
              lib.Hp.class}) //! metadata: Hp.points does not state "owner"
            interface Game {
              @Component record Health() {}
              @Component record A(lib.Holder holder) {} //! unresolved: lib.Part
              @Component record B(lib.Coded coded) {} //! unresolved: cannot be found
              @Schema(components = {Health.class,
                lib.Hp.class}) interface Twice {} //! saved-name: saved as "Health"
            }
            """,
            Jars.runtimeAnd(folder),
            new LanesProcessor())
        .assertErrorsAsMarked();
  }

  @Test
  void aComponentBuiltWithoutTheProcessorIsAnErrorThatSaysSo() throws Exception {
    Build.of(LIBRARY, Jars.RUNTIME).writeClasses(folder);

    Build.of(
            """
            == game.Game
            @Schema(components = lib.Hp.class) //! not-processed: lib.Hp was built without the Lanes processor
            interface Game {
              @ForEach static void read(lib.Hp hp) {} //! not-processed: HpPool does not exist ... processor path
              @ForEach(without = lib.Hp.class) static void skip(Entity e) {} //! not-processed: lib.Hp
              @Component record Body(lib.Vec size) {}
            }
            """,
            Jars.runtimeAnd(folder),
            new LanesProcessor())
        .assertErrorsAsMarked();
  }

  @Test
  void aMissingRuntimeIsAnErrorThatNamesIt() {
    Build.of(
            """
            == game.A
            @Component record A(int a) {} //! setup: Add dev.lanes:ecs-runtime ... requires dev.lanes.ecs;
            """,
            List.of(Jars.ANNOTATIONS),
            new LanesProcessor())
        .assertErrorsAsMarked();
  }
}
