package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lanes.ecs.processor.model.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The text of the files. The {@code languages} profile of ecs-tests compiles and runs them. */
class OtherLanguagesTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String GAME =
      """
      == game.Game
      @Schema(maxEntities = 10, version = 4,
          components = {Game.Time.class, Game.Item.class, Game.Idle.class})
      interface Game {
        enum Kind { TIN, IRON }
        record Point(@Field(defaultValue = "2e23") double x) {}
        @Component(name = "Time", singleton = true)
        record Time(@Field(defaultValue = "9007199254740993") long id) {}
        @Component(name = "Item") record Item(
            @Meta(key = "unit", value = "kg") @Field(defaultValue = "\\"IRON\\"") Kind kind,
            @Field(shape = 2, serializable = false) Point[] at,
            @Field(shape = 3, defaultValue = "[0.10, \\"NaN\\", -0.0]") float[] mix) {}
        @Component(name = "Idle") record Idle() {}
      }
      """;

  @TempDir private Path folder;

  private record Output(String json, String typeScript, String rust) {}

  @Test
  void theJsonGivesEveryOffset() throws IOException {
    JsonNode json = JSON.readTree(compile(GAME).json());

    String hash = json.get("layoutHash").asText();
    assertThat(hash).matches("[0-9a-f]{16}");
    assertThat(json)
        .isEqualTo(
            JSON.readTree(
                """
                {"formatVersion": 1, "schema": "game.Game", "schemaVersion": 4, "maxEntities": 10,
                 "byteSize": 504, "layoutHash": "%s",
                 "header": {"magic": 0, "formatVersion": 4, "layoutHash": 8, "alive": 16,
                   "used": 20, "firstFree": 24, "lastFree": 28},
                 "entityTable": {"generations": 32, "links": 56, "masks": 80, "maskBytes": 1},
                 "components": [
                  {"name": "Item", "singleton": false, "bit": 1, "offset": 96, "stride": 40, "fields": [
                    {"path": "kind", "dtype": "ENUM", "shape": [], "offset": 0, "elementBytes": 2,
                     "constants": ["TIN", "IRON"], "defaults": ["IRON"], "serializable": true,
                     "metadata": {"unit": "kg"}},
                    {"path": "at.x", "dtype": "FLOAT64", "shape": [2], "offset": 8, "elementBytes": 8,
                     "constants": [], "defaults": [2e23], "serializable": false, "metadata": {}},
                    {"path": "mix", "dtype": "FLOAT32", "shape": [3], "offset": 24, "elementBytes": 4,
                     "constants": [], "defaults": [0.1, "NaN", -0.0], "serializable": true,
                     "metadata": {}}]},
                  {"name": "Idle", "singleton": false, "bit": 2, "offset": 496, "stride": 0, "fields": []},
                  {"name": "Time", "singleton": true, "bit": null, "offset": 496, "stride": 8, "fields": [
                    {"path": "id", "dtype": "INT64", "shape": [], "offset": 0, "elementBytes": 8,
                     "constants": [], "defaults": ["9007199254740993"], "serializable": true,
                     "metadata": {}}]}]}
                """
                    .formatted(hash)));
  }

  @Test
  void theFilesAreTheSameInEveryLocaleAndOnEveryJdk() throws IOException {
    Output expected = compile(GAME);
    assertThat(expected.typeScript()).contains("[2E+23]", "export function getItemAtX(");
    assertThat(expected.rust()).contains("&[0.1, f32::NAN, -0.0]", "pub fn get_item_at_x(");
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      assertThat(compile(GAME)).isEqualTo(expected);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void hostileTextStaysText() throws IOException {
    Output output =
        compile(
            """
            == game.Game
            @Schema(maxEntities = 1, components = Game.Odd.class)
            interface Game {
              String TEXT = "*/ \\"\\\\ %s\\r\\n\\u2028\\ud83d\\ude00";
              @Component(name = TEXT) record Odd(@Meta(key = TEXT, value = TEXT) int $größe) {}
            }
            """);

    String text = "*/ \"\\ %s\r\n\u2028\ud83d\ude00";
    JsonNode component = JSON.readTree(output.json()).at("/components/0");
    assertThat(component.get("name").asText()).isEqualTo(text);
    assertThat(component.at("/fields/0/path").asText()).isEqualTo("$größe");
    assertThat(component.at("/fields/0/metadata").get(text).asText()).isEqualTo(text);
    assertThat(output.rust()).contains("\"*/ \\\"\\\\ %s\\u{d}\\u{a}\\u{2028}\\u{1f600}\"");
    assertThat(output.typeScript().lines().filter(line -> line.startsWith("/** ")))
        .isNotEmpty()
        .allMatch(line -> line.indexOf("*/") == line.length() - 2);
    for (String file : List.of(output.json(), output.typeScript(), output.rust())) {
      assertThat(file).matches("[ -~\n]+").endsWith("\n");
    }
  }

  @Test
  void enumsThatWouldShareANameGetTheirOwn() throws IOException {
    Output output =
        compile(
            """
            == game.Game
            @Schema(maxEntities = 1, components = Game.Odd.class)
            interface Game {
              enum Error { Self, a, A, A2 }
              interface Left { enum Kind {} }
              interface Right { enum Kind {} }
              @Component record Odd(Error error, Left.Kind left, Right.Kind right) {}
            }
            """);

    assertThat(output.typeScript())
        .contains("type ErrorEnum =", "type GameGameLeftKind =", "type GameGameRightKind =");
    assertThat(output.rust()).contains("&[Self::SelfValue, Self::A, Self::A3, Self::A2]");
  }

  @Test
  void twoFieldsWithOneAccessorAreAnErrorOnTheSecond() {
    Build.of(
            """
            == game.Game
            @Schema(maxEntities = 1, components = {Game.Max.class, Game.MaxSpeed.class})
            interface Game {
              @Component(name = "Max") record Max(int speedX) {}
              @Component(name = "MaxSpeed") record MaxSpeed(
                  int x) {} //! name-clash: MaxSpeed.x and Max.speedX ... MaxSpeedX
            }
            """)
        .assertErrorsAsMarked();
  }

  @ParameterizedTest
  @CsvSource({
    "maxSpeed, max_speed, MaxSpeed",
    "HTTPServer2, http_server2, HttpServer2",
    "ON_EDGE, on_edge, OnEdge",
    "min.x, min_x, MinX",
    "$café, cafe, Cafe",
    "速, u901f, U901f",
    "3d, n_3_d, N3D",
    "$, unnamed, Unnamed"
  })
  void anyTextBecomesAnIdentifier(String text, String snake, String pascal) {
    Words words = Words.of(text).asIdentifier();

    assertThat(words.snake()).isEqualTo(snake);
    assertThat(words.pascal()).isEqualTo(pascal);
  }

  private Output compile(String sources) throws IOException {
    Path game = Build.of(sources).assertClean().writeClasses(folder).resolve("game");
    return new Output(
        Files.readString(game.resolve("game.schema.json")),
        Files.readString(game.resolve("game.ts")),
        Files.readString(game.resolve("game.rs")));
  }
}
