package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.fileOf;
import static dev.lanes.tests.save.Worlds.refusal;
import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadFilesTest {
  @TempDir Path folder;

  @Test
  void errorsGiveFileLineColumnEntityComponentAndField() throws IOException {
    Path file = folder.resolve("slot1.json");
    Files.writeString(file, fileOf("'Health': {'hp': 1.5}"));
    assertThatThrownBy(() -> Saves.load(GameSchema.INSTANCE, file))
        .isInstanceOf(SaveException.class)
        .hasMessage(
            "Cannot load "
                + file
                + ", line 3, column 47, entity 0v1, component Health, field hp: expected a whole"
                + " number, but found 1.5.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'helth': {}                              | 0v1: there is no component "helth". The nearest known name is "Health".
          'Shapes': {'center': {}}                 | Shapes: there is no field "center". The nearest known name is "centre".
          'Shapes': {'centre': {'xx': 1}}          | field centre: there is no field "xx". The nearest known name is "x".
          'Tag': {'x': 1}                          | there is no field "x". None is declared here.
          'Scalars': {'mood': 'angry'}             | field mood: there is no constant "angry". The nearest known name is "ANGRY".
          'Tag': {}, 'Tag': {}                     | component "Tag" is given twice
          'Health': {'hp': 1, 'hp': 1}             | component Health: field "hp" is given twice
          'Health': {}, 'Life': {}                 | component "Health" is given twice
          'Health': {'points': 1, 'hp': 1}         | field "hp" is given twice
          'Health': null                           | component Health: expected an object, but found null.
          'Health': {'hp': null}                   | expected a whole number, but found null.
          'Health': {'hp': 'five'}                 | but found the string "five".
          'Health': {'hp': NaN}                    | expected a whole number, but found NaN.
          'Health': {'hp': [5]}                    | but found an array.
          'Health': {'hp': 2147483648}             | 2147483647
          'Scalars': {'uint8': 256}                | field uint8: 256 does not fit UINT8
          'Scalars': {'uint32': -1}                | field uint32: -1 does not fit UINT32
          'Scalars': {'int8': 128}                 | field int8: 128 does not fit INT8
          'Scalars': {'int16': 32768}              | field int16: 32768 does not fit INT16
          'Scalars': {'int64': 9223372036854775808} | to 9223372036854775807, but found
          'Scalars': {'int64': 1e999999999}        | to 9223372036854775807, but found
          'Scalars': {'int64': 1e-99999999999}     | expected a whole number, but found
          'Scalars': {'float32': 1e39}             | 1e39 does not fit FLOAT32
          'Scalars': {'narrowed': 1e39}            | does not fit FLOAT32
          'Scalars': {'float64': -1e309}           | -1e309 does not fit FLOAT64
          'Scalars': {'float32': 'NaN(0x7f800000)'} | expected a number
          'Scalars': {'float64': '1,5'}            | expected a number
          'Scalars': {'flag': 1}                   | expected true or false
          'Scalars': {'text': 1}                   | expected a string
          'Shapes': {'grid': [[1, 2, 3]]}          | field grid: the shape [2, 3] needs an array of 2 here, but this has 1.
          'Shapes': {'grid': [[1, 2, 3, 4], []]}   | needs an array of 3 here, but this has more.
          'Shapes': {'grid': [1, 2, 3, 4, 5, 6]}   | needs an array of 3 here, but this is not an array.
          'Shapes': {'centre': {'x': true}}        | field centre.x: expected a number
          'Links': {'target': 7}                   | field target: expected an id
          'Blobs': {'masks': ['?', null]}          | field masks: expected bytes in Base64
          'Health': {'hp': 1 'cache': 2}           | column 49, entity 0v1, component Health: this is not valid JSON
          'Scalars': {'flag': True}                | true, false and null are in lower case
          'Shapes': {'single': [1}}                | column 53, entity 0v1, component Shapes, field single: this is not valid JSON
          """)
  void wrongValuesAreRefusedWithTheirPlace(String components, String expected) {
    assertThat(refusal(fileOf(components))).contains("line 3, column ", "entity 0v1", expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"[]", "5", "{}", "hello", "<xml/>", "{\"name\": [1], \"version\": \"1.0\"}"})
  void otherFilesAreNotSaves(String text) {
    assertThat(refusal(text)).contains("not a Lanes save");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n", "\ufeff\n", "// nothing"})
  void anEmptyFileIsCalledEmpty(String text) {
    assertThat(refusal(text)).contains("the file is empty");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{}", "}", "x", "\0"})
  void trailingContentIsRefused(String tail) {
    assertThat(refusal(fileOf("") + tail)).contains("line 3", "more after the end");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'format': 'lanes-save', 'version': 3, 'entities': 1}",
        "{'entities': [{'new': [{}]}, 1], 'later': {}, 'format': 'lanes-save', 'version': 3}",
        "{'version': 3, 'entities': 1, 'format': 'lanes-save'}"
      })
  void newerVersionsAreRefusedAsSuchWhereverTheKeyIs(String json) {
    assertThat(refusal(json.replace('\'', '"'))).contains("format version 3", "up to version 2");
  }

  @Test
  void errorsBeforeTheHeaderAreStillReported() {
    String json = "{'entities': [{'id': 1}], 'allocator': 2, 'version': 1, 'format': 'lanes-save'}";
    assertThat(refusal(json.replace('\'', '"'))).contains("expected an id");
  }

  @Test
  void missingSectionsAreNamed() {
    assertThat(refusal("{\"format\": \"lanes-save\", \"version\": 1}"))
        .contains("has no \"entities\"");
  }

  @Test
  void legacyEncodingsAreRefusedAtTheirFirstBadByte() {
    byte[] bytes = fileOf("'Scalars': {'text': 'Zoë!'}").getBytes(StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> Saves.load(GameSchema.INSTANCE, new ByteArrayInputStream(bytes)))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("line 3, column 55", "field text", "saved as UTF-8");
  }

  @Test
  void strayBytesAreNeverTakenForTheEnd() {
    for (String text : List.of(fileOf("") + "ÿ{}", fileOf("") + "Ã", "ÿØÿà")) {
      InputStream bytes = new ByteArrayInputStream(text.getBytes(StandardCharsets.ISO_8859_1));
      assertThatThrownBy(() -> Saves.load(GameSchema.INSTANCE, bytes))
          .isInstanceOf(SaveException.class)
          .hasMessageFindingMatch("more after the end|not a Lanes save");
    }
  }

  @Test
  void positionsStayRightFarIntoLongLines() {
    String json = fileOf(" ".repeat(20_000) + "'Health': {'hp': 1.5}");
    assertThat(refusal(json)).contains("line 3, column 20047,");
    assertThat(refusal(json.substring(0, json.indexOf("1.5")))).contains("line 3, column 20047,");
  }

  @Test
  void endlessNestingAndDigitsAreRefused() {
    assertThat(refusal(fileOf("'Health': {'cache': " + "[".repeat(100_000))))
        .contains("nest more than 1000 deep");
    assertThat(refusal(fileOf("'Health': {'hp': " + "1".repeat(100_000) + "}")))
        .contains("more than 2000 digits");
  }

  @Test
  void everyTruncationIsCalledOne() throws IOException {
    byte[] whole = save(sample()).strip().getBytes(StandardCharsets.UTF_8);
    for (int length = 1; length < whole.length; length++) {
      InputStream cut = new ByteArrayInputStream(whole, 0, length);
      assertThatThrownBy(() -> Saves.load(GameSchema.INSTANCE, cut))
          .as("%d bytes", length)
          .isInstanceOf(SaveException.class)
          .hasMessageContaining("cut short");
    }
  }

  @Test
  void damagedBytesEitherLoadOrAreRefusedInPlainWords() throws IOException {
    byte[] whole = save(sample()).getBytes(StandardCharsets.UTF_8);
    byte[] damage = "{}[]\",:\\/-.e09 \0ÿ".getBytes(StandardCharsets.ISO_8859_1);
    Random random = new Random(1);
    int refused = 0;
    for (int at = 0; at < whole.length; at++) {
      byte[] damaged = whole.clone();
      damaged[at] = damage[random.nextInt(damage.length)];
      try {
        Saves.load(GameSchema.INSTANCE, new ByteArrayInputStream(damaged));
      } catch (SaveException refusal) {
        refused++;
        assertThat(refusal.getMessage())
            .contains(", line ")
            .doesNotContain("Exception", "Source:", "Feature", "(code ");
      }
    }
    assertThat(refused).isGreaterThan(whole.length / 2);
  }
}
