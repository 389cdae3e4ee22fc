package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.only;
import static dev.lanes.tests.save.Worlds.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Migration;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.SavedEntity;
import dev.lanes.ecs.save.SavedObject;
import dev.lanes.ecs.save.SavedWorld;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MigrationTest {
  interface V1 {
    record Spot(int x) {}

    @Component
    record Hero(
        int hearts, float degrees, String weapon, Entity friend, @Field(shape = 2) Spot[] path) {}

    @Component
    record Ghost() {}

    @Schema(components = {Hero.class, Ghost.class})
    interface Game {}
  }

  interface V3 {
    record Spot(int x, int y) {}

    record Pose(double degrees) {}

    @Component(formerly = "Hero")
    record Player(Pose pose, Entity weapon, Entity friend, @Field(shape = 2) Spot[] path) {}

    @Component(formerly = "Life")
    record Health(@Field(formerly = "points") int hp) {}

    @Component
    record Weapon(String name, Entity owner) {}

    @Schema(
        version = 3,
        components = {Player.class, Health.class, Weapon.class})
    interface Game {
      @Migration(from = 2)
      static void weaponsBecomeEntities(SavedWorld save) throws IOException {
        save.rename("Hero", "Player");
        for (SavedEntity hero : save.entitiesWith("Player")) {
          SavedEntity weapon = save.spawn();
          hero.component("Player").move("weapon", weapon.add("Weapon"), "name");
          weapon.component("Weapon").write("owner").writeEntity(hero.id());
          hero.component("Player").write("weapon").writeEntity(weapon.id());
          SavedObject life = hero.component("Life");
          life.write("points").writeLong(life.read("points").readInt() + 1);
        }
      }

      @Migration(from = 1)
      static void heartsBecomeLife(SavedWorld save) throws IOException {
        save.entitiesWith("Ghost").forEach(save::despawn);
        for (SavedEntity entity : save.entitiesWith("Hero")) {
          SavedObject hero = entity.component("Hero");
          entity.add("Life").write("points").writeLong(hero.read("hearts").readInt() * 10L);
          hero.remove("hearts");
          hero.move("degrees", hero.record("pose"), "degrees");
          for (SavedObject spot : hero.records("path")) {
            spot.write("y").writeLong(-spot.read("x").readInt());
          }
        }
      }
    }
  }

  /** Its one step is the load's resource. */
  @Schema(
      version = 2,
      components = {V1.Hero.class, V1.Ghost.class})
  interface Any {
    @Migration(from = 1)
    static void run(SavedWorld save) throws IOException {
      save.resource(Edit.class).apply(save, save.entitiesWith("Hero").get(0));
    }
  }

  /** Has since been renamed to names that its step uses for other things. */
  interface Reused {
    @Component(name = "Armor", formerly = "Hero")
    record Armor(@Field(formerly = "hp") int hearts) {}

    @Schema(version = 2, components = Armor.class)
    interface Game {
      @Migration(from = 1)
      static void run(SavedWorld save) throws IOException {
        save.resource(Edit.class).apply(save, save.entities().get(0));
      }
    }
  }

  interface Edit {
    void apply(SavedWorld save, SavedEntity hero) throws IOException;
  }

  private static final WorldSchema TODAY = MigrationTest_V3_GameSchema.INSTANCE;

  private final World old = MigrationTest_V1_GameSchema.newWorld();
  private final Entity ghost = old.spawn(new V1.Ghost());
  private final Entity hero =
      old.spawn(new V1.Hero(3, 0.1f, "axe", ghost, new V1.Spot[] {new V1.Spot(1), new V1.Spot(2)}));

  MigrationTest() {
    old.update();
  }

  @ParameterizedTest
  @EnumSource
  void stepsRunOldestFirstAndOnlyOnce(Format format) throws IOException {
    World migrated = Saves.load(TODAY, format.save(old));

    for (World world : List.of(migrated, format.roundTrip(migrated))) {
      V3.Player player = world.get(hero, V3.Player.class);
      assertThat(world.get(hero, V3.Health.class).hp()).isEqualTo(31);
      assertThat(player.pose().degrees()).isEqualTo((double) 0.1f);
      assertThat(player.path()).containsExactly(new V3.Spot(1, -1), new V3.Spot(2, -2));
      assertThat(world.get(player.weapon(), V3.Weapon.class)).isEqualTo(new V3.Weapon("axe", hero));
      assertThat(world.spawn()).isEqualTo(Entity.of(3, 1));
      assertThat(world.isAlive(player.friend())).isFalse();
    }
  }

  @ParameterizedTest
  @EnumSource
  void prefabsMigrateToo(Format format) throws IOException {
    World world = new World(TODAY);
    world.spawn();

    List<Entity> made = Saves.loadInto(world, format.save(old, SaveOption.only(hero)));
    world.update();

    assertThat(world.get(made.get(0), V3.Player.class).weapon()).isEqualTo(made.get(1));
    assertThat(world.get(made.get(1), V3.Weapon.class).owner()).isEqualTo(made.get(0));
  }

  @Test
  void theVersionCountsWhereverItIsAndIsTodaysIfAbsent() throws IOException {
    String entities =
        "'entities': [{'components': {'Hero': {'weapon': %s}, 'Life': {'points': 5}}}]";

    World second =
        Saves.load(TODAY, typed("{" + entities.formatted("'bow'") + ", 'schemaVersion': 2}"));
    World current = Saves.load(TODAY, typed("{" + entities.formatted("null") + "}"));

    assertThat(only(second, V3.Health.class).hp()).isEqualTo(6);
    assertThat(second.has(only(second, V3.Weapon.class).owner(), V3.Player.class)).isTrue();
    assertThat(only(current, V3.Health.class).hp()).isEqualTo(5);
  }

  @ParameterizedTest
  @EnumSource
  void newerSchemaVersionsAreRefused(Format format) {
    assertThatThrownBy(() -> Saves.load(old.schema(), format.saveOne(TODAY, new V3.Health(1))))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("schema version 3, and this program reads up to version 1");
  }

  @ParameterizedTest
  @EnumSource
  void stepsFollowReferencesAndRename(Format format) throws IOException {
    World world =
        edited(
            format,
            (save, entity) -> {
              SavedEntity friend = save.find(entity.component("Hero").read("friend").readEntity());
              friend.rename("Ghost", "Hero");
              entity.component("Hero").rename("hearts", "kept");
              entity.component("Hero").move("kept", friend.component("Hero"), "hearts");
              friend
                  .component("Hero")
                  .write("weapon")
                  .writeString(friend.names() + " " + entity.component("Hero").names());
            });

    assertThat(world.get(ghost, V1.Hero.class))
        .extracting(V1.Hero::hearts, V1.Hero::weapon)
        .containsExactly(3, "[Hero] [degrees, weapon, friend, path]");
    assertThat(world.get(hero, V1.Hero.class).hearts()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void mistakesNameTheStepAndThePlace(Format format) {
    String step = "in migration run from version 1, ";
    String place = "entity 1v1, component Hero";
    assertRefused(
        format,
        (save, e) -> e.component("Hero").read("heart"),
        step + place,
        "nearest known name is \"hearts\"");
    assertRefused(
        format,
        (save, e) -> e.component("Hero").read("weapon").readInt(),
        step,
        place + ", field weapon: expected a whole");
    assertRefused(
        format,
        (save, e) -> e.component("Hero").records("path").get(1).read("x").readString(),
        "field path.x: expected a string");
    assertRefused(format, (save, e) -> e.component("Hero").record("path"), "it is an array");
    assertRefused(
        format,
        (save, e) -> e.component("Hero").write("hearts"),
        step + place + ", field hearts",
        "tried to write none");
    assertRefused(
        format,
        (save, e) -> e.component("Hero").rename("hearts", "weapon"),
        "has the field \"weapon\" already");
    assertRefused(format, (save, e) -> e.add("Hero"), "has the component \"Hero\" already");
    assertRefused(
        format,
        (save, e) ->
            e.component("Hero").move("path", e.component("Hero").records("path").get(0), "p"),
        "into itself");
    assertRefused(
        format, (save, e) -> save.entities().get(7), "in migration run", "IndexOutOfBounds");
    assertRefused(
        format,
        (save, e) -> e.component("Hero").write("hearts").writeDouble(0.5),
        "after its migrations, " + place + ", field hearts: expected a whole");
  }

  @Test
  void laterRenamesNeverChangeWhatStepsDo() throws IOException {
    Edit written =
        (save, entity) -> {
          entity.remove("Armor");
          SavedObject stats = entity.component("Hero");
          stats.write("hp").writeLong(stats.read("hearts").readInt() * 10L);
          stats.remove("hearts");
        };
    Edit forgetful = (save, entity) -> save.entitiesWith("Armor");
    WorldSchema schema = MigrationTest_Reused_GameSchema.INSTANCE;
    byte[] file =
        typed("{'schemaVersion': 1, 'entities': [{'components': {'Hero': {'hearts': 3}}}]}");

    World world = Saves.load(schema, file, LoadOption.resource(Edit.class, written));

    assertThat(only(world, Reused.Armor.class).hearts()).isEqualTo(30);
    assertThat(Saves.check(schema, file, LoadOption.resource(Edit.class, forgetful)))
        .singleElement()
        .asString()
        .contains("would miss it", "\"Hero\"", "save.rename");
  }

  private World edited(Format format, Edit edit) throws SaveException {
    return Saves.load(
        MigrationTest_AnySchema.INSTANCE, format.save(old), LoadOption.resource(Edit.class, edit));
  }

  private void assertRefused(Format format, Edit edit, String... parts) {
    SaveException refusal = catchThrowableOfType(SaveException.class, () -> edited(format, edit));
    assertThat(refusal.getMessage()).contains(parts).containsOnlyOnce("Cannot load");
  }
}
