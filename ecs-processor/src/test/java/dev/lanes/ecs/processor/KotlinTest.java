package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stubs here have the form of kapt's. samples/kotlin/check runs kapt itself. */
class KotlinTest {
  private static final String KOTLIN =
      """
      == kotlin.Metadata
      public @interface Metadata {}
      == kotlin.jvm.JvmRecord
      public @interface JvmRecord {}
      == error.NonExistentClass
      public final class NonExistentClass {}
      """;

  private static final String POINT =
      """
      == game.Point
      @kotlin.Metadata @kotlin.jvm.JvmRecord @Component public final class Point {
        private final int x = 0;
        public Point(int x) {}
        public final int x() { return 0; }
      }
      """;

  @Test
  void theStubOfARecordGeneratesWhatTheRecordDoes() {
    String users =
        """
        == game.Game
        @Schema(components = {Point.class, Ship.class}, relations = Tows.class, events = Hit.class)
        interface Game {}
        == game.Start
        @Bundle record Start(Point point) {}
        == game.S
        class S { @ForEach static void tow(Entity e, Links<Tows> links) { links.size(); } }
        """;
    String name = "@Indexed @Meta(key = \"a\", value = \"1\") @Meta(key = \"b\", value = \"2\")";
    String ammo = "@Field(shape = 2, dtype = DType.UINT8, defaultValue = \"7\")";
    String records =
        """
        == game.Point
        @Component public record Point(int x) {}
        == game.Ship
        @Component public record Ship(%s String name, %s int[] ammo, Point at) {}
        == game.Tows
        @Relation public record Tows(int x) {}
        == game.Hit
        @Event public record Hit(int x) {}
        """;
    String ship =
        """
        == game.Ship
        @kotlin.Metadata @kotlin.jvm.JvmRecord @Component public final class Ship {
          %s private final String name = null;
          %s private final int[] ammo = null;
          private final Point at = null;
          public static final int LIMIT = 3;
          public Ship(String name, int[] ammo, Point at) {}
          public final String name() { return null; }
          public final int[] ammo() { return null; }
          public final Point at() { return null; }
        }
        """;
    String stubs =
        POINT
            + ship.formatted(name, ammo)
            + POINT.replace("Point", "Tows").replace("@Component", "@Relation")
            + POINT.replace("Point", "Hit").replace("@Component", "@Event");

    assertThat(kapt(stubs + users).generated())
        .containsKeys("game/ShipPool.java", "game/GameSchema.java", "game/SSystems.java")
        .isEqualTo(kapt(records.formatted(name, ammo) + users).generated());
  }

  @Test
  void aTypeThatKaptHidNamesTheLineToAdd() {
    kapt("""
        == game.S
        @kotlin.Metadata class S {
          @ForEach static void a(error.NonExistentClass p) {} //! setup: `kapt { correctErrorTypes = true }` ... `<correctErrorTypes>true</correctErrorTypes>`
        }
        """)
        .assertErrorsAsMarked();
  }

  @Test
  void errorsInDeclarationsSayWhatToWriteInKotlin() {
    kapt("""
        == game.Plain
        @kotlin.Metadata @Component final class Plain { //! not-a-record: `@JvmRecord data class Plain(val ...)`
          @Indexed private final int x = 0; //! not-a-record: the constructor of a `@JvmRecord data class`
        }
        == game.Nests
        @Component record Nests(Plain plain) {} //! codec: add `@JvmRecord`
        == game.Private
        @kotlin.jvm.JvmRecord @Component public final class Private { //! invalid-java: a public `val`
          private final int x = 0;
          public Private(int x) {}
        }
        == game.Keyword
        @kotlin.jvm.JvmRecord @Component public final class Keyword { //! invalid-java: keyword
          public Keyword(int p0) {}
        }
        == game.Overloaded
        @kotlin.jvm.JvmRecord @Component public final class Overloaded { //! invalid-java: keyword
          public Overloaded(int p0) {}
          public Overloaded() {}
          public final int component1() { return 0; }
        }
        == game.S
        @kotlin.Metadata class S {
          @ForEach static Object a(Entity e) { return null; } //! not-a-component: use braces
        }
        """)
        .assertErrorsAsMarked();
  }

  @Test
  void aComponentThatKaptDidNotProcessNamesTheLineToAdd(@TempDir Path folder) throws IOException {
    Build.of(KOTLIN + "== game.A\n@kotlin.Metadata @Component record A(int x) {}", Jars.RUNTIME)
        .writeClasses(folder);

    Build.of(
            """
            == game.Game
            @Schema(components = A.class) interface Game {} //! not-processed: `kapt("dev.lanes:ecs-processor ... `<goal>kapt</goal>`
            """,
            Jars.runtimeAnd(folder),
            new LanesProcessor())
        .assertErrorsAsMarked();
  }

  @Test
  void noKernelTakesAnythingFromAStub() {
    String files =
        """
        == game.Tuning
        @kotlin.Metadata class Tuning {
          static final int COMPUTED = 0;
          @ForEach static void stub(PointRef p) { p.setX(1); }
        }
        == game.Derived
        class Derived { static final int TWICE = 2 * (int) Tuning.COMPUTED, OWN = Short.MAX_VALUE - 1; }
        == game.S
        class S {
          static final int MORE = Derived.TWICE + 1;
          @ForEach static void constant(PointRef p) { p.setX(Tuning.COMPUTED); }
          @ForEach static void derived(PointRef p) { p.setX(MORE); }
          @ForEach static void makes(PointRef p) { p.set(new Point(1)); }
          @ForEach static void takes(Point in, PointRef p) { p.setX(in.x() + 1); }
          @ForEach static void java(PointRef p) { p.setX(p.x() + Derived.OWN); }
        }
        """;

    assertThat(kapt(POINT + files).result().notes().stream().map(n -> n.getMessage(Locale.ROOT)))
        .satisfiesExactly(
            stub -> assertThat(stub).startsWith("Tuning.stub: scalar: it is in Kotlin"),
            constant ->
                assertThat(constant).contains("scalar:", "COMPUTED, whose value comes from"),
            derived -> assertThat(derived).contains("scalar:", "MORE, whose value comes from"),
            makes -> assertThat(makes).contains("scalar:", "`init` block"),
            takes -> assertThat(takes).contains("scalar:", "`init` block"),
            java -> assertThat(java).isEqualTo("S.java: vectorised"));
  }

  /** Like kapt, this compiles nothing: a stub is no Record, so the generated code would fail. */
  private static Build kapt(String files) {
    List<String> options = List.of("-proc:only", "-Akapt.kotlin.generated=.", "-Alanes.report");
    return Build.of(KOTLIN + files, Jars.RUNTIME, options, new LanesProcessor());
  }
}
