package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.FieldInfo;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class GeneratedCodeTest {
  private static final Build EVERY_FEATURE = Build.of(EveryFeature.FILES);

  @Test
  void everyFeatureCompilesWithNoWarningAndRuns() throws Exception {
    Worlds.assertDefaultsSurvive(EVERY_FEATURE.assertClean().schema("game.GameSchema"));
  }

  @Test
  void theBytesDoNotDependOnTheOrderOfFiles() {
    List<String> files = new ArrayList<>(List.of(EveryFeature.FILES.split("(?m)^(?=== )")));
    Collections.reverse(files);

    assertThat(Build.of(String.join("", files)).generated())
        .containsKey("game/PhysicsSystems.java")
        .isEqualTo(EVERY_FEATURE.generated());
  }

  @Test
  void theBytesAndTheTagsDoNotDependOnTheLocale() {
    Locale before = Locale.getDefault();
    // Turkish has its own capital i, and these digits are not ASCII.
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      assertThat(Build.of(EveryFeature.FILES).generated()).isEqualTo(EVERY_FEATURE.generated());
      Build.of("== A\n@Component record A<T>() {} //! generic: A is").assertErrorsAsMarked();
    } finally {
      Locale.setDefault(before);
    }
  }

  /** Gradle recompiles everything, and only logs why, if this names no processor. */
  @Test
  void gradleIsToldThatEachFileComesFromOneType() {
    assertThat(getClass().getResourceAsStream("/META-INF/gradle/incremental.annotation.processors"))
        .hasContent(LanesProcessor.class.getName() + ",isolating");
  }

  /** HotSpot vectorises this form. Run the benchmarks before changing it. */
  @Test
  void aSystemsLoopKeepsItsForm() throws Exception {
    Build build =
        Build.of(
            """
            == game.Position
            @Component record Position(float x) {}
            == game.Velocity
            @Component record Velocity(float x) {}
            == game.Physics
            class Physics { @ForEach static void move(PositionRef p, VelocityView v, float dt) {} }
            """);

    try (InputStream golden = getClass().getResourceAsStream("/golden/PhysicsSystems.txt")) {
      assertThat(build.generated().get("game/PhysicsSystems.java"))
          .isEqualTo(new String(golden.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  @Test
  void usersTextStaysTextAndArrivesIntact() throws Exception {
    String text =
        "a\"b\\c\nd\r\te $L $$ $W $> */ /* {@code \\u000a \\u0022 \\é \0 \177 \u2028 ; ~ \ud800 \udfff"
            + " 😀 \nimport java.lang.String;\n%s \\";
    String json = text.chars().mapToObj("\\u%04x"::formatted).collect(Collectors.joining());
    Build build =
        Build.of(
            """
            == game.Game
            @Schema(components = Game.A.class) public interface Game {
              String TEXT = %s;
              @Component(name = TEXT, formerly = "old" + TEXT) record A(
                @Field(defaultValue = %s, formerly = TEXT) @Meta(key = TEXT, value = TEXT) String a) {
                @Override public String toString() { return a; }
              }
            }
            """
                .formatted(literal(text), literal('"' + json + '"')));

    ComponentType<?> component = build.assertClean().schema("game.GameSchema").components().get(0);
    FieldInfo field = component.fields().get(0);
    assertThat(component.name()).isEqualTo(text);
    assertThat(component.formerly()).containsExactly("old" + text);
    assertThat(component.defaultValue()).hasToString(text);
    assertThat(field.formerly()).containsExactly(text);
    assertThat(field.metadata()).isEqualTo(Map.of(text, text));
  }

  private static String literal(String text) {
    return text.chars()
        .mapToObj(c -> (c < 256 ? "\\%03o" : "\\u%04x").formatted(c))
        .collect(Collectors.joining("", "\"", "\""));
  }
}
