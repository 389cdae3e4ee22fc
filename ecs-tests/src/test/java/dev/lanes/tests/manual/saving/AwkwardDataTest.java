package dev.lanes.tests.manual.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.save.Skipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The calls of the pages on saving and prefabs, on nulls, defaults, dead targets and no data. */
class AwkwardDataTest {
  private static final Follow NOBODY = new Follow(null, null, null);

  private final World world = GameSchema.newWorld();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"slot1.sav", "slot1.json"})
  void anEmptyWorldComesBackEmpty(String name) throws IOException {
    for (World loaded : savedEachWay(name)) {
      assertThat(loaded.entities()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"slot1.sav", "slot1.json"})
  void defaultsComeBackWithNoCallOfACodec(String name) throws IOException {
    Entity blank = spawnBlank();
    world.spawn();
    world.update();

    // With no atlas, the texture's codec would fail.
    for (World loaded : savedEachWay(name)) {
      assertThat(loaded.diff(world)).isEmpty();
      assertBlank(loaded, blank);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"slot1.sav", "slot1.json"})
  void aDeadTargetStaysDead(String name) throws IOException {
    Follow follow = new Follow(dead(), Follow.Pace.RUN, "");
    Entity follower = world.spawn(follow);
    world.update();

    for (World loaded : savedEachWay(name)) {
      assertThat(loaded.get(follower, Follow.class)).isEqualTo(follow);
      assertThat(loaded.isAlive(follow.target())).isFalse();
    }
  }

  @Test
  void aReferenceThatWasNeverIssuedLoadsAsNull() throws IOException {
    Entity follower = world.spawn(new Follow(Entity.of(9, 1), null, null));
    world.update();

    assertThat(Saves.load(GameSchema.INSTANCE, Saves.toBytes(world)).get(follower, Follow.class))
        .isEqualTo(NOBODY);
  }

  @Test
  void neitherANullNorADeadTargetIsDangling() throws IOException {
    world.spawn(new Follow(dead(), null, null));
    world.spawn(NOBODY);
    world.update();
    Path path = folder.resolve("level.json");
    Saves.save(world, path);

    List<Entity> added = Saves.loadInto(world, path, LoadOption.refuseDangling());
    world.update();

    assertThat(added)
        .extracting(entity -> world.get(entity, Follow.class))
        .containsExactly(NOBODY, NOBODY);
  }

  @Test
  void aMistypedIdIsRefusedAndAddsNothing() throws IOException {
    Path path = write("{'entities': [{'components': {'Follow': {'target': '7v1'}}}]}");

    assertThatThrownBy(() -> Saves.loadInto(world, path, LoadOption.refuseDangling()))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("no entity has the id 7v1");
    world.update();
    assertThat(world.entities()).isEmpty();
  }

  @Test
  void omittedFieldsGetTheirDefaults() throws IOException {
    Path path =
        write(
            "{'entities': [{'components': {'Sprite': {}, 'Journal': {}, 'Ship': {}, 'Follow': {}}}]}");

    assertBlank(Saves.load(GameSchema.INSTANCE, path), Entity.of(0, 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"hero.sav", "hero.json"})
  void codecsKeepEmptyAndNullParts(String name) throws IOException {
    Atlas atlas = new Atlas(new Texture(""));
    Journal holes = new Journal(Arrays.asList(new Quest(null), null));
    Entity hero = world.spawn(new Sprite(atlas.only()), holes);
    Entity idler = world.spawn(new Journal(List.of()));
    world.update();
    Path path = folder.resolve(name);
    Saves.save(world, path);

    World loaded = Saves.load(GameSchema.INSTANCE, path, LoadOption.resource(Atlas.class, atlas));

    assertThat(loaded.get(hero, Sprite.class).texture()).isSameAs(atlas.only());
    assertThat(loaded.get(hero, Journal.class)).isEqualTo(holes);
    assertThat(loaded.get(idler, Journal.class).quests()).isEmpty();
  }

  @Test
  void aTextureThatTheAtlasLacksIsRefused() throws IOException {
    Path path = write("{'entities': [{'components': {'Sprite': {'texture': 'gone'}}}]}");
    LoadOption atlas = LoadOption.resource(Atlas.class, new Atlas(new Texture("hero")));

    assertThatThrownBy(() -> Saves.load(GameSchema.INSTANCE, path, atlas))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("field texture", "the atlas has no gone");
  }

  @Test
  void aTextureWithNoNameIsRefusedAtTheSave() {
    world.spawn(new Sprite(new Texture(null)));
    world.update();

    assertThatThrownBy(() -> Saves.toBytes(world))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("field texture", "null");
  }

  @Test
  void aPrefabCopiesDefaultsAndForgetsADeadTarget() throws IOException {
    Entity turret = world.spawn(new Follow(dead(), null, null));
    Entity ship = spawnBlank();
    world.update();
    Saves.save(world, folder.resolve("ship.json"), SaveOption.only(ship, turret));

    Prefab prefab = Saves.loadPrefab(GameSchema.INSTANCE, folder.resolve("ship.json"));
    List<Entity> copy = prefab.spawn(world, new Position(5, 0));
    List<Entity> varied = prefab.with(1, new Health(50), new Sprite(null)).spawn(world);
    world.update();

    assertBlank(world, copy.get(0));
    assertThat(world.get(copy.get(0), Position.class)).isEqualTo(new Position(5, 0));
    assertThat(world.get(copy.get(1), Follow.class)).isEqualTo(NOBODY);
    assertThat(world.get(varied.get(1), Health.class)).isEqualTo(new Health(50));
    assertThat(world.get(varied.get(1), Sprite.class).texture()).isNull();
  }

  @Test
  void aDeadOrNullEntityCannotBeChosen() {
    Path path = folder.resolve("ship.json");
    for (Entity turret : Arrays.asList(dead(), null)) {
      assertThatThrownBy(() -> Saves.save(world, path, SaveOption.only(turret)))
          .isInstanceOf(EcsException.class)
          .hasMessageContaining("Check isAlive first");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anEmptyPrefabSpawnsNothingAndTakesNoOverride() throws IOException {
    Prefab prefab = Saves.loadPrefab(GameSchema.INSTANCE, Saves.toBytes(world));

    assertThat(prefab.spawn(world)).isEmpty();
    assertThatThrownBy(() -> prefab.spawn(world, new Position(5, 0)))
        .hasMessageContaining("has 0 entities");
  }

  @Test
  void aPatchWritesNulls() throws IOException {
    Entity follower = world.spawn(new Follow(world.spawn(), Follow.Pace.WALK, "stay close"));
    world.update();
    World client = Saves.load(GameSchema.INSTANCE, patch());
    world.set(follower, NOBODY);

    assertThat(Saves.apply(client, patch())).isEmpty();
    assertThat(client.get(follower, Follow.class)).isEqualTo(NOBODY);
  }

  @Test
  void aPatchSkipsWhatTheClientHasDespawned() throws IOException {
    Entity ship = spawnBlank();
    Follow follow = new Follow(ship, null, null);
    Entity follower = world.spawn(follow);
    world.update();
    World client = Saves.load(GameSchema.INSTANCE, patch());
    client.despawn(ship);
    client.update();

    assertThat(Saves.apply(client, patch())).containsExactly(new Skipped(ship, null));
    assertThat(client.get(follower, Follow.class)).isEqualTo(follow);
  }

  @Test
  void aPatchOfAnEmptyWorldChangesNothing() throws IOException {
    byte[] patch = patch();
    Entity ship = world.spawn(new Ship(1, "plans"));
    world.update();

    assertThat(Saves.apply(world, patch)).isEmpty();
    assertThat(world.get(ship, Ship.class)).isEqualTo(new Ship(1, "plans"));
  }

  /** What a plain save, one with visits and one in the background load as. */
  private List<World> savedEachWay(String name) throws IOException {
    Path plain = folder.resolve("plain").resolve(name);
    Path visits = folder.resolve("visits").resolve(name);
    Path background = folder.resolve("background").resolve(name);
    Saves.save(world, plain);
    Saves.save(world, visits, SaveOption.visits());
    Saves.saveAsync(world, background, Runnable::run).join();
    return List.of(
        Saves.load(GameSchema.INSTANCE, plain),
        Saves.load(GameSchema.INSTANCE, visits),
        Saves.load(GameSchema.INSTANCE, background));
  }

  private byte[] patch() throws IOException {
    return Saves.toBytes(world, SaveOption.fieldsWith("networked"));
  }

  private Entity dead() {
    Entity entity = world.spawn();
    world.update();
    world.despawn(entity);
    world.update();
    return entity;
  }

  private Entity spawnBlank() {
    return world.spawnDefaults(Sprite.class, Journal.class, Ship.class, Follow.class);
  }

  private static void assertBlank(World world, Entity entity) {
    assertThat(world.get(entity, Sprite.class)).isEqualTo(new Sprite(null));
    assertThat(world.get(entity, Journal.class)).isEqualTo(new Journal(null));
    assertThat(world.get(entity, Ship.class)).isEqualTo(new Ship(0, null));
    assertThat(world.get(entity, Follow.class)).isEqualTo(NOBODY);
  }

  private Path write(String json) throws IOException {
    return Files.writeString(folder.resolve("level.json"), json.replace('\'', '"'));
  }
}
