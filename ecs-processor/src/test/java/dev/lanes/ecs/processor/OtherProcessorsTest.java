package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

class OtherProcessorsTest {
  /** Generates one file a round. */
  private static final class Generator extends AbstractProcessor {
    private final Iterator<Source> sources;

    Generator(String files) {
      sources = Source.split(files).iterator();
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (sources.hasNext()) {
        Source source = sources.next();
        try (Writer out = processingEnv.getFiler().createSourceFile(source.name()).openWriter()) {
          out.write(source.text());
        } catch (IOException failure) {
          throw new UncheckedIOException(failure);
        }
      }
      return false;
    }
  }

  @Test
  void whatAnotherProcessorGeneratesIsUsedInALaterRound() throws Exception {
    Generator generator =
        new Generator(
            """
            == game.Vec
            record Vec(@Field(defaultValue = "2") int x) {}
            == game.Constants
            interface Constants { int SIZE = 3; String NAME = "Late", ONE = "1"; }
            == game.Made
            @Component record Made(int a) {}
            == game.Texts
            """
                + Source.codec("Texts", "String"));
    Build build =
        Build.of(
            """
            == game.Probe
            public class Probe implements java.util.function.Supplier<Object> {
              @Component record Typed(Vec vec) {}
              @Component(name = Constants.NAME) record Sized(
                @Field(shape = Constants.SIZE, defaultValue = Constants.ONE)
                @Meta(key = "k", value = Constants.NAME) int[] all) {}
              @Component record Coded(@Field(codec = Texts.class, dtype = DType.OBJECT) String text) {}
              @Component record Listed(
                @Meta.List({@Meta(key = "a", value = Constants.ONE), @Meta(key = "b", value = "")}) int a) {}
              @Schema(components = {Typed.class, Sized.class, Coded.class, Made.class}) interface Game {}
              @ForEach(with = Coded.class)
              static void sum(MadeRef made, Probe_SizedView sized, Typed typed, Vec extra) {
                made.setA(sized.all(2) + typed.vec().x() + extra.x());
              }
              public Object get() {
                World world = Probe_GameSchema.newWorld();
                Entity entity = world.spawnDefaults(Typed.class, Sized.class, Coded.class, Made.class);
                world.update();
                ProbeSystems.sum(world, new Vec(4));
                ComponentType<?> sized = Probe_SizedPool.BINDING;
                return world.get(entity, Made.class) + " " + sized + sized.fields().get(0).metadata()
                    + Probe_ListedPool.BINDING.fields().get(0).metadata();
              }
            }
            """,
            Jars.RUNTIME,
            generator,
            new LanesProcessor());

    assertThat(build.assertClean().run("game.Probe")).isEqualTo("Made[a=7] Late{k=Late}{a=1, b=}");
  }

  @Test
  void aBodyMayUseWhatIsGeneratedAfterItIsRead() {
    Generator generator =
        new Generator(
            """
            == late.First
            class First {}
            == late.Box
            public class Box<T> {}
            == late.Math
            public class Math { public static final int K = 2; public static int abs(int n) { return 7; } }
            """);
    Build build =
        Build.of(
            """
            == game.A
            import late.Math; import late.Box;
            @Component record A(int x) {
              static final int TWICE = 2 * late.Math.K;
              static Box<String> kept;
              static int count(Box<String>[] all) { return 1; }
              @ForEach static void imported(ARef a) { a.setX(Math.abs(a.x())); }
              @ForEach static void constant(ARef a) { a.setX(TWICE); }
              @ForEach static void generic(ARef a) { a.setX(count(null)); if (kept == null) { a.setX(2); } }
            }
            """,
            Jars.RUNTIME,
            generator,
            new LanesProcessor());
    assertThat(build.assertClean().generated().get("game/ASystems.java"))
        .contains("CONSTANT_KERNEL")
        .doesNotContain("IMPORTED_KERNEL");
  }

  @Test
  void aNameThatAnotherProcessorHasTakenIsAnErrorOnTheComponent() {
    Build.of(
            "== game.A\n@Component record A() {} //! name-clash: A generates APool",
            Jars.RUNTIME,
            new Generator("== game.APool\nclass APool {}"),
            new LanesProcessor())
        .assertErrorsAsMarked();
  }
}
