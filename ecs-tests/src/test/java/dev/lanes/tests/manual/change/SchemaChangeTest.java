package dev.lanes.tests.manual.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Dropped;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaChangeTest {
  private static final Entity FIRST = Entity.of(0, 1);

  @TempDir Path oldSaves;

  @Test
  void formerNamesLoadAndNewFieldsGetDefaults() throws IOException {
    Path path = save("renamed.json", 2, "{'Life': {'points': 7}}");
    assertThat(Saves.load(GameSchema.INSTANCE, path).get(FIRST, Health.class))
        .isEqualTo(new Health(7, 100));
  }

  @Test
  void removedDataLoadsOnlyIfDropped() throws IOException {
    Path path =
        save("removed.json", 2, "{'Mana': {'points': 1}, 'Stats': {'speed': 2, 'luck': 3}}");
    assertThatThrownBy(() -> Saves.load(GameSchema.INSTANCE, path))
        .isInstanceOf(SaveException.class);
    assertThat(Saves.check(GameSchema.INSTANCE, path)).hasSize(2);

    World loaded =
        Saves.load(
            GameSchema.INSTANCE, path, LoadOption.drop(System.err::println, "Mana", "Stats.luck"));

    assertThat(loaded.get(FIRST, Stats.class)).isEqualTo(new Stats(2));
  }

  @Test
  void aMigrationMovesAField() throws IOException {
    Path path = save("release-1.sav", 1, "{'Stats': {'speed': 2, 'hearts': 3}}");
    assertEquals(List.of(), Saves.check(GameSchema.INSTANCE, oldSaves.resolve("release-1.sav")));
    assertThat(Saves.load(GameSchema.INSTANCE, path).get(FIRST, Health.class))
        .isEqualTo(new Health(30, 100));
  }

  @Test
  void thatMigrationGivesAnOmittedFieldItsDefault() throws IOException {
    Path path = save("release-1.sav", 1, "{'Stats': {}}");

    assertThat(Saves.check(GameSchema.INSTANCE, path)).isEmpty();
    assertThat(Saves.load(GameSchema.INSTANCE, path).get(FIRST, Health.class))
        .isEqualTo(new Health(0, 100));
  }

  @Test
  void thatMigrationLeavesAloneWhatAPatchOmits() throws IOException {
    World world = GameSchema.newWorld();
    world.spawn(new Stats(1), new Health(30, 50));
    world.update();

    assertThat(Saves.apply(world, save("patch.json", 1, "{'Stats': {'speed': 2}}"))).isEmpty();
    assertThat(world.get(FIRST, Stats.class)).isEqualTo(new Stats(2));
    assertThat(world.get(FIRST, Health.class)).isEqualTo(new Health(30, 50));
  }

  @Test
  void thatMigrationIsRefusedRatherThanOverflow() throws IOException {
    Path path = save("release-1.sav", 1, "{'Stats': {'hearts': 2147483647}}");

    assertThatThrownBy(() -> Saves.load(GameSchema.INSTANCE, path))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("field hp", "21474836470");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[]", "[{}]"})
  void aSaveWithNoComponentsMigratesAndDropsNothing(String entities) throws IOException {
    Path path =
        Files.writeString(
            oldSaves.resolve("bare.json"),
            "{\"schemaVersion\": 1, \"entities\": " + entities + "}");
    List<Dropped> dropped = new ArrayList<>();
    LoadOption drop = LoadOption.drop(dropped::add, "Mana", "Stats.luck");

    assertThat(Saves.check(GameSchema.INSTANCE, path)).isEmpty();
    assertThat(Saves.check(MoodsSchema.INSTANCE, path)).isEmpty();
    assertThat(Saves.load(GameSchema.INSTANCE, path, drop).query(Health.class).size()).isZero();
    assertThat(dropped).isEmpty();
  }

  @Test
  void nullsAndEmptyComponentsAreDroppedToo() throws IOException {
    Path path = save("removed.json", 2, "{'Mana': {}, 'Life': {}, 'Stats': {'luck': null}}");
    List<Dropped> dropped = new ArrayList<>();

    World loaded =
        Saves.load(GameSchema.INSTANCE, path, LoadOption.drop(dropped::add, "Mana", "Stats.luck"));

    assertThat(dropped).hasSize(2);
    assertThat(loaded.get(FIRST, Stats.class)).isEqualTo(new Stats(0));
    assertThat(loaded.get(FIRST, Health.class)).isEqualTo(new Health(0, 100));
  }

  @Test
  void aMigrationRenamesAConstant() throws IOException {
    Path path = save("moods.json", 1, "{'Temper': {'mood': 'ANGRY'}}");
    assertThat(Saves.load(MoodsSchema.INSTANCE, path).get(FIRST, Moods.Temper.class).mood())
        .isEqualTo(Moods.Mood.FURIOUS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'mood': null}", "{}"})
  void thatMigrationLeavesTheDefaultAlone(String fields) throws IOException {
    Path path = save("moods.json", 1, "{'Temper': " + fields + "}");

    assertThat(Saves.load(MoodsSchema.INSTANCE, path).get(FIRST, Moods.Temper.class).mood())
        .isNull();
  }

  @Test
  void aConstantLoadsByAFormerName() throws IOException {
    Path path = save("moods.json", 2, "{'Temper': {'mood': 'CROSS'}}");

    assertThat(Saves.load(MoodsSchema.INSTANCE, path).get(FIRST, Moods.Temper.class).mood())
        .isEqualTo(Moods.Mood.FURIOUS);
  }

  private Path save(String name, int version, String components) throws IOException {
    String json =
        "{'schemaVersion': "
            + version
            + ", 'entities': [{'id': '0v1', 'components': "
            + components
            + "}]}";
    return Files.writeString(oldSaves.resolve(name), json.replace('\'', '"'));
  }
}
