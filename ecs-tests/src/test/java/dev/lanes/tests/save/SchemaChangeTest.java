package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.only;
import static dev.lanes.tests.save.Worlds.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Dropped;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SchemaChangeTest {
  interface Old {
    enum Kind {
      ORC,
      ELF,
      IMP
    }

    record Point(float x, float z) {}

    @Component
    record Stats(int points, int luck, Point at) {}

    @Component
    record Numbers(
        int whole, float single, double wide, long big, @Field(dtype = DType.UINT8) int small) {}

    @Component
    record Monster(Kind kind, @Field(shape = {2, 2}) int[][] loot, int cache) {}

    @Component
    record Mana(int amount) {}

    @Schema(components = {Stats.class, Numbers.class, Monster.class, Mana.class})
    interface Game {}
  }

  interface Renamed {
    record Point(@Field(formerly = "z") float y, float x, @Field(defaultValue = "3") float w) {}

    @Component(formerly = {"Vitals", "Stats"})
    record Life(
        @Field(defaultValue = "\"new\"") String title,
        @Field(formerly = "at") Point place,
        int luck,
        @Field(formerly = "points") int hp) {}

    @Schema(components = Life.class)
    interface Game {}
  }

  interface Changed {
    enum Kind {
      ELF,
      TROLL,
      ORC
    }

    record Point(float x) {}

    @Component
    record Stats(int points, Point at) {}

    @Component
    record Numbers(float whole, double single, float wide, short big, byte small) {}

    @Component
    record Monster(
        Kind kind,
        @Field(
                shape = {2, 2},
                layout = Layout.ROWS)
            int[][] loot,
        @Field(serializable = false, defaultValue = "-1") int cache) {}

    @Schema(components = {Stats.class, Numbers.class, Monster.class})
    interface Game {}
  }

  private static final WorldSchema OLD = SchemaChangeTest_Old_GameSchema.INSTANCE;
  private static final WorldSchema RENAMED = SchemaChangeTest_Renamed_GameSchema.INSTANCE;
  private static final WorldSchema CHANGED = SchemaChangeTest_Changed_GameSchema.INSTANCE;
  private static final Old.Stats STATS = new Old.Stats(1, 2, new Old.Point(4, 5));

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void renamedReorderedAndNewFieldsLoad(Format format) throws IOException {
    World loaded = Saves.load(RENAMED, format.saveOne(OLD, STATS));

    assertThat(only(loaded, Renamed.Life.class))
        .isEqualTo(new Renamed.Life("new", new Renamed.Point(5, 4, 3), 2, 1));
  }

  @ParameterizedTest
  @EnumSource
  void numbersConvertWhenNothingIsLost(Format format) throws IOException {
    World loaded =
        Saves.load(CHANGED, format.saveOne(OLD, new Old.Numbers(1 << 24, 0.1f, 0.1f, -300, 127)));

    assertThat(only(loaded, Changed.Numbers.class))
        .isEqualTo(new Changed.Numbers(1 << 24, 0.1f, 0.1f, (short) -300, (byte) 127));
  }

  @ParameterizedTest
  @EnumSource
  void numbersThatWouldChangeAreRefused(Format format) {
    Map.of(
            new Old.Numbers((1 << 24) + 1, 0, 0, 0, 0),
                "field whole: the saved value 16777217 would be rounded",
            new Old.Numbers(0, 0, 0.1, 0, 0), "field wide: the saved value 0.1 would be rounded",
            new Old.Numbers(0, 0, 1e300, 0, 0), "field wide: the saved value 1.0E300",
            new Old.Numbers(0, 0, 0, 40_000, 0), "field big: 40000 does not fit INT16",
            new Old.Numbers(0, 0, 0, 0, 200), "field small: 200 does not fit INT8")
        .forEach(
            (numbers, problem) ->
                assertThatThrownBy(() -> Saves.load(CHANGED, format.saveOne(OLD, numbers)))
                    .isInstanceOf(SaveException.class)
                    .hasMessageContainingAll("entity 0v1, component Numbers", problem));
  }

  @ParameterizedTest
  @EnumSource
  void enumsGoByNameAndLayoutsMayChange(Format format) throws IOException {
    World old = new World(OLD);
    old.spawn(new Old.Monster(Old.Kind.ORC, new int[][] {{1, 2}, {3, 4}}, 9));
    old.spawn(new Old.Monster(Old.Kind.ELF, new int[][] {{5, 6}, {7, 8}}, 9));
    old.update();

    World loaded = Saves.load(CHANGED, format.save(old));

    assertThat(loaded.entities().stream().map(entity -> loaded.get(entity, Changed.Monster.class)))
        .usingRecursiveFieldByFieldElementComparator()
        .containsExactly(
            new Changed.Monster(Changed.Kind.ORC, new int[][] {{1, 2}, {3, 4}}, -1),
            new Changed.Monster(Changed.Kind.ELF, new int[][] {{5, 6}, {7, 8}}, -1));
    assertThatThrownBy(
            () ->
                Saves.load(
                    CHANGED, format.saveOne(OLD, new Old.Monster(Old.Kind.IMP, new int[2][2], 0))))
        .hasMessageContaining("field kind: there is no constant \"IMP\"");
  }

  @ParameterizedTest
  @EnumSource
  void removedDataIsRefusedUnlessDroppedAndThenReported(Format format) throws IOException {
    byte[] saved = format.save(twoHeroes());
    List<Dropped> named = new ArrayList<>();
    List<Dropped> all = new ArrayList<>();

    assertThatThrownBy(() -> Saves.load(CHANGED, saved))
        .hasMessageContainingAll("no component \"Mana\"", "LoadOption.drop");
    assertThatThrownBy(
            () -> Saves.load(CHANGED, saved, LoadOption.drop(named::add, "Mana", "Stats.luck")))
        .hasMessageContaining("component Stats, field at: there is no field \"z\"");
    assertThat(named).isEmpty();
    World loaded =
        Saves.load(
            CHANGED,
            saved,
            LoadOption.drop(named::add, "Mana", "Stats.luck", "Stats.at.z", "Other"));
    Saves.load(CHANGED, saved, LoadOption.dropUnknown(all::add));

    assertThat(loaded.get(Entity.of(0, 1), Changed.Stats.class))
        .isEqualTo(new Changed.Stats(1, new Changed.Point(4)));
    assertThat(named)
        .isEqualTo(all)
        .containsExactly(
            new Dropped("Mana", "", 1),
            new Dropped("Stats", "luck", 2),
            new Dropped("Stats", "at.z", 2));
  }

  @Test
  void dropsOutliveRenamingTheComponent() throws IOException {
    List<Dropped> dropped = new ArrayList<>();

    Saves.load(
        RENAMED,
        typed("{'entities': [{'components': {'Stats': {'old': 1}}}]}"),
        LoadOption.drop(dropped::add, "Stats.old"));

    assertThat(dropped).containsExactly(new Dropped("Life", "old", 1));
  }

  @ParameterizedTest
  @EnumSource
  void checkListsEveryUnknownNameOnce(Format format) throws IOException {
    Path file = Files.write(folder.resolve("old"), format.save(twoHeroes()));

    assertThat(Saves.check(OLD, file)).isEmpty();
    assertThat(Saves.check(CHANGED, file, LoadOption.dropUnknown(dropped -> {}))).isEmpty();
    assertThat(Saves.check(CHANGED, file))
        .map(problem -> problem.replaceAll(".*there is no (\\w+ \"\\w+\").*", "$1"))
        .containsExactly("component \"Mana\"", "field \"luck\"", "field \"z\"");
    assertThat(Saves.check(OLD, folder.resolve("gone")))
        .singleElement()
        .asString()
        .contains("no such file");
    assertThat(Saves.check(OLD, folder))
        .singleElement()
        .asString()
        .contains("it is a folder. Name a file");
  }

  private static World twoHeroes() {
    World world = new World(OLD);
    world.spawn(STATS, new Old.Mana(3));
    world.spawn(STATS);
    world.update();
    return world;
  }
}
