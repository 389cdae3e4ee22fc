package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.file;
import static dev.lanes.tests.save.Worlds.fileOf;
import static dev.lanes.tests.save.Worlds.load;
import static dev.lanes.tests.save.Worlds.refusal;
import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.save;
import static dev.lanes.tests.save.Worlds.typed;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Links;
import dev.lanes.tests.save.Parts.Tag;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditedFilesTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void anyUnicodeEncodingLoadsWithOrWithoutItsMark(String charset) throws IOException {
    String clean = save(sample());
    for (String mark : List.of("", "\ufeff")) {
      InputStream bytes = new ByteArrayInputStream((mark + clean).getBytes(charset));
      assertThat(save(Saves.load(GameSchema.INSTANCE, bytes))).isEqualTo(clean);
    }
  }

  @Test
  void streamsThatGiveOneByteAtOnceLoad() throws IOException {
    String clean = save(sample());
    InputStream slow =
        new ByteArrayInputStream(clean.getBytes(StandardCharsets.UTF_8)) {
          @Override
          public synchronized int read(byte[] target, int offset, int length) {
            return super.read(target, offset, Math.min(length, 1));
          }
        };
    assertThat(save(Saves.load(GameSchema.INSTANCE, slow))).isEqualTo(clean);
  }

  @Test
  void lineEndsCommentsAndTrailingCommasChangeNothing() throws IOException {
    String clean = save(sample());
    for (String edited :
        List.of(
            clean.replace("\n", "\r\n"),
            clean.replace("\n", ""),
            "/* top */" + clean.replace("\n", " // note\n") + "# end",
            clean.replaceAll("([\\]}\"])(\n *[\\]}])", "$1,$2"))) {
      assertThat(edited).isNotEqualTo(clean);
      assertThat(save(load(edited))).isEqualTo(clean);
    }
  }

  @Test
  void keysMayComeInAnyOrder() throws IOException {
    String clean = save(sample());
    ObjectMapper mapper = new ObjectMapper();
    mapper.enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
    byte[] sorted = mapper.writeValueAsBytes(mapper.readValue(clean, Object.class));
    assertThat(save(Saves.load(GameSchema.INSTANCE, new ByteArrayInputStream(sorted))))
        .isEqualTo(clean);

    String reversed =
        """
        {"entities": [{"components": {"Tag": {}, "Health": {"hp": 5}}, "id": "0v1"}],
         "allocator": {"free": [], "slots": 1}, "version": 1, "format": "lanes-save"}""";
    assertThat(save(load(reversed))).isEqualTo(save(Worlds.of(new Health(5, 0), new Tag())));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'Health': {'hp': 5.0}                       | "Health": {"hp": 5}
          'Health': {'hp': 5e2}                       | "Health": {"hp": 500}
          'Health': {}                                | "Health": {"hp": 100}
          'Life': {'points': 5}                       | "Health": {"hp": 5}
          'Health': {'cache': {'a': [1]}, 'hp': 5}    | "Health": {"hp": 5}
          'Scalars': {'int64': 9223372036854775807.0} | "int64": 9223372036854775807,
          'Scalars': {'float32': 5, 'float64': -0}    | "float32": 5.0, "float64": -0.0,
          'Shapes': {'centre': {'x': NaN, 'y': -Infinity}} | {"x": "NaN", "y": "-Infinity"}
          'Shapes': {'single': 5}                     | "single": [5.0]
          'Shapes': {'centre': {'across': 1}}         | "centre": {"x": 1.0, "y": 2.0}
          'Shapes': {'corners': [{}, {'y': 3}]}       | [{"x": 0.0, "y": 2.0}, {"x": 0.0, "y": 3.0}]
          """)
  void otherSpellingsGiveTheCleanValue(String typed, String clean) throws IOException {
    assertThat(save(load(fileOf(typed)))).contains(clean);
  }

  @Test
  void levelsNeedNoHeaderAndNoIds() throws IOException {
    World clean = GameSchema.newWorld();
    clean.spawn(new Health(5, 7));
    clean.spawn(new Tag());
    clean.spawn();
    clean.spawn(new Health(100, 7));
    clean.update();
    String level =
        "{'$schema': 'level.schema.json', 'entities': [{'components': {'Health': {'hp': 5}}}, {'components': {'Tag': {}}}, {},"
            + " {'components': {'Health': {}}},]}";

    assertThat(save(Saves.load(GameSchema.INSTANCE, typed(level)))).isEqualTo(save(clean));
    assertThat(save(load(save(clean).replaceAll("\"id\": \"\\w+\",", ""))))
        .contains("\"slots\": 8,", "\"4v1\"");
  }

  @Test
  void onlyTheTargetsOfReferencesNeedIds() throws IOException {
    String level =
        "{'entities': [{'components': {'Links': {'target': '2v1', 'pair': ['1v1', '3v1']}}},"
            + " {'id': '2v1', 'components': {'Tag': {}}}]}";

    World world = Saves.load(GameSchema.INSTANCE, typed(level));

    assertThat(world.entities()).containsExactly(Entity.of(2, 1), Entity.of(3, 1));
    assertThat(world.get(Entity.of(3, 1), Links.class).target()).isEqualTo(Entity.of(2, 1));
    assertThat(world.get(Entity.of(3, 1), Links.class).pair()).containsOnlyNulls();
    assertThat(world.spawn()).isEqualTo(Entity.of(0, 1));
  }

  @Test
  void entitiesAddedToSavesGetNewSlots() throws IOException {
    World world =
        load(file("'slots': 2, 'free': ['1v2']", "{'components': {'Tag': {}}}, {'id': '0v1'}"));

    assertThat(world.query(Tag.class).entities()).containsExactly(Entity.of(2, 1));
    assertThat(world.spawn()).isEqualTo(Entity.of(1, 2));
  }

  @Test
  void errorsNameAnEntityWithNoIdByItsNumber() {
    assertThat(refusal("{\"entities\": [{},\n{\"components\": {\"Health\": {\"hp\": 1.5}}}]}"))
        .contains("line 2, column 34, entity number 2, component Health, field hp: expected");
    assertThat(refusal("{\"entities\": [{},\n{\"components\": {\"Health\": {\"hp\": 1 2}}}]}"))
        .contains("line 2, column 36, entity number 2, component Health", "not valid JSON");
  }

  @Test
  void omittedFieldsNeverTakeThePreviousEntitysValues() throws IOException {
    String entities =
        "{'id': '0v1', 'components': {'Health': {'hp': 1, 'cache': 1}}},"
            + "{'id': '1v1', 'components': {'Health': {}}}";
    assertThat(Worlds.contents(load(file("'slots': 2", entities))))
        .containsExactly(Entity.of(0, 1), new Health(1, 7), Entity.of(1, 1), new Health(100, 7));
  }
}
