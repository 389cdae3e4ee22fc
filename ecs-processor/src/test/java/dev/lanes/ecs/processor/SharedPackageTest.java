package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two modules with one package, as main and test are. */
class SharedPackageTest {
  private static final String PHYSICS =
      """
      == game.Physics
      class Physics { @ForEach static void move(Entity entity) {} }%s
      """;

  @TempDir Path main;

  @Test
  void aHandWrittenClassIsNotHiddenByAGeneratedOne() throws IOException {
    after(
            """
            == game.PhysicsSystems
            final class PhysicsSystems { public static void move(World world) {} }
            """,
            PHYSICS.formatted(" //! name-clash: generates PhysicsSystems"))
        .assertErrorsAsMarked();
  }

  @Test
  void aGeneratedClassIsNotHiddenByAHandWrittenOne() throws IOException {
    after(
            PHYSICS.formatted(""),
            """
            == game.PhysicsSystems
            class PhysicsSystems { @Component record Mass() {} } //! name-clash: generated from game.Physics
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void twoTypesDoNotGenerateOneName() throws IOException {
    after(
            """
            == game.Ship
            class Ship { @Component record Hull(int hp) {} }
            """,
            """
            == game.Ship_Hull
            @Component record Ship_Hull(float mass) {} //! name-clash: generates Ship_HullPool
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void whatAnEarlierBuildGeneratedIsNoClash() throws IOException {
    assertThat(after(EveryFeature.FILES, EveryFeature.FILES).result().errors()).isEmpty();
  }

  private Build after(String first, String second) throws IOException {
    Build.of(first).writeClasses(main);
    return Build.of(second, Jars.runtimeAnd(main), new LanesProcessor());
  }
}
