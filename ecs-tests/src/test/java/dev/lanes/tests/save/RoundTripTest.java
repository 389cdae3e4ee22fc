package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.fileOf;
import static dev.lanes.tests.save.Worlds.load;
import static dev.lanes.tests.save.Worlds.only;
import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.save;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Scalars;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"version1.json", "version1.sav", "version1-compressed.sav"})
  void theCommittedFilesStillOpen(String name) throws IOException {
    World loaded = Saves.load(GameSchema.INSTANCE, Worlds.resource(name));

    Worlds.assertSame(loaded, sample());
    assertThat(loaded.spawn()).isEqualTo(Entity.of(3, 2));
  }

  @Test
  void theSameBytesAreWrittenInAnyLocale() throws IOException {
    Locale before = Locale.getDefault();
    try {
      for (String tag : List.of("en-US", "de-DE", "tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(save(sample())).isEqualTo(version1());
        assertThat(Saves.toBytes(sample())).isEqualTo(Worlds.resource("version1.sav"));
        assertThat(save(load(version1()))).isEqualTo(version1());
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {".json", ".sav"})
  void newJvmWithAnotherSchemaOrderSavesTheSameBytesWithoutDatabind(String ending)
      throws Exception {
    Path first = folder.resolve("first" + ending);
    Path second = folder.resolve("second" + ending);
    Saves.save(sample(), first);

    Jvm.run(
        List.of("-Duser.language=de", "-Dfile.encoding=ISO-8859-1", "-Dline.separator=\r\n"),
        Resave.class,
        first.toString(),
        second.toString());

    assertThat(second).hasSameBinaryContentAs(first);
  }

  @Test
  void theOutputIsStandardJson() throws IOException {
    JsonNode tree = new ObjectMapper().readTree(save(sample()));
    assertThat(tree.at("/entities").size()).isEqualTo(4);
    assertThat(tree.get("entities").findValue("float64").doubleValue()).isEqualTo(2e23);
  }

  @ParameterizedTest
  @EnumSource
  void anEmptyWorldRoundTrips(Format format) throws IOException {
    World loaded = format.roundTrip(GameSchema.newWorld());
    assertThat(loaded.size()).isZero();
    assertThat(loaded.spawn()).isEqualTo(Entity.of(0, 1));
  }

  @ParameterizedTest
  @ValueSource(
      longs = {
        Long.MIN_VALUE,
        Long.MAX_VALUE,
        1,
        0x8000_0000L,
        0x7ff0_0000_7f80_0000L,
        0xfff0_0000_ff80_0000L,
        0x7ff8_0000_7fc0_0000L,
        0xfff8_0000_ffc0_0000L,
        0x7ff0_0001_7f80_0001L,
        0x7fef_ffff_7f7f_ffffL,
        0x15ae_43fdL
      })
  void everyBitOfEachNumberSurvives(long bits) throws IOException {
    World world = GameSchema.newWorld();
    Entity entity = world.spawnDefaults(Scalars.class);
    world.update();
    Parts_ScalarsAccess saved = Parts_ScalarsAccess.of(world);
    saved.setInt64(entity, bits);
    saved.setFloat32(entity, Float.intBitsToFloat((int) bits));
    saved.setFloat64(entity, Double.longBitsToDouble(bits));

    for (Format format : Format.values()) {
      Scalars loaded = only(format.roundTrip(world), Scalars.class);

      assertThat(loaded.int64()).isEqualTo(bits);
      assertThat(Float.floatToRawIntBits(loaded.float32())).isEqualTo((int) bits);
      assertThat(Double.doubleToRawLongBits(loaded.float64())).isEqualTo(bits);
    }
  }

  @Test
  void floatsAreNotRoundedTwice() throws IOException {
    // Just above the midpoint of two floats, and exactly on it once rounded to a double.
    String text = "1.00000005960464477539062500000001";
    String fields = "'Scalars': {'float32': " + text + ", 'narrowed': " + text + "}";
    Scalars loaded = only(load(fileOf(fields)), Scalars.class);
    assertThat(loaded.float32()).isEqualTo(Math.nextUp(1f));
    assertThat(loaded.narrowed()).isEqualTo((double) Math.nextUp(1f));
  }

  @ParameterizedTest
  @EnumSource
  void everyCharSurvivesInStringsBeyondJacksonsDefaultLimit(Format format) throws IOException {
    StringBuilder text = new StringBuilder("x".repeat(20_000_001));
    IntStream.rangeClosed(0, Character.MAX_VALUE).forEach(c -> text.append((char) c));
    World world = GameSchema.newWorld();
    Entity entity = world.spawnDefaults(Scalars.class);
    world.update();
    Parts_ScalarsAccess.of(world).setText(entity, text.toString());
    assertThat(only(format.roundTrip(world), Scalars.class).text().contentEquals(text)).isTrue();
  }

  @Test
  void anUnsavedFieldIsLeftOutAndLoadsAsItsDefault() throws IOException {
    String json = save(Worlds.of(new Health(5, 99)));
    assertThat(json).doesNotContain("cache");
    assertThat(only(load(json), Health.class)).isEqualTo(new Health(5, 7));
  }

  @Test
  void valuesThatTheConstructorRefusesAreSavedAndLoaded() throws IOException {
    World world = Worlds.of(new Health(5, 0));
    Entity entity = world.entities().get(0);
    Parts_HealthAccess.of(world).setHp(entity, -3);
    assertThat(Parts_HealthAccess.of(load(save(world))).hp(entity)).isEqualTo(-3);
  }

  private static String version1() throws IOException {
    return new String(Worlds.resource("version1.json"), StandardCharsets.UTF_8);
  }
}
