package dev.lanes.tests.manual.saving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.save.Skipped;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
  private final World world = GameSchema.newWorld();

  @TempDir Path folder;

  @Test
  void visitsAndMistypedIds(@TempDir Path saves) throws IOException {
    World world = GameSchema.newWorld();
    Path path = saves.resolve("empty.json");

    Saves.save(world, path, SaveOption.visits());
    Saves.loadInto(world, path, LoadOption.refuseDangling());

    assertThat(path).content().contains("\"visited\": {}");
    assertThat(world.size()).isZero();
  }

  @Test
  void aSaveMakesItsFolderAndKeepsHandles() throws IOException {
    Entity ball = world.spawn(new Position(1, 2));
    Path path = folder.resolve("saves/slot1.sav");
    world.update();
    Saves.save(world, path);

    World loaded = Saves.load(GameSchema.INSTANCE, path);

    assertThat(loaded.get(ball, Position.class)).isEqualTo(new Position(1, 2));
  }

  @Test
  void theGameGoesOnDuringABackgroundSave() throws IOException {
    Entity ball = world.spawn(new Position(1, 2));
    world.update();
    Path path = folder.resolve("auto.sav");
    Executor executor = ForkJoinPool.commonPool();
    CompletableFuture<Void> saved = Saves.saveAsync(world, path, executor);
    world.set(ball, new Position(9, 9));
    saved.join();

    assertThat(Saves.load(GameSchema.INSTANCE, path).get(ball, Position.class))
        .isEqualTo(new Position(1, 2));
  }

  @Test
  void codecsSaveWhatLanesDoesNotKnow() throws IOException {
    Atlas atlas = new Atlas(new Texture("hero"));
    Journal journal = new Journal(List.of(new Quest("Find the key")));
    Entity hero = world.spawn(new Sprite(new Texture("hero")), journal);
    world.update();
    Path path = folder.resolve("hero.json");
    Saves.save(world, path);
    World world = Saves.load(GameSchema.INSTANCE, path, LoadOption.resource(Atlas.class, atlas));

    assertThat(world.get(hero, Sprite.class).texture()).isSameAs(atlas.only());
    assertThat(world.get(hero, Journal.class)).isEqualTo(journal);
  }

  @Test
  void aPrefabTakesOverrides() throws IOException {
    Entity ship = world.spawn(new Position(0, 0));
    Entity turret = world.spawn(new Health(10));
    world.update();
    Saves.save(world, folder.resolve("ship.json"), SaveOption.only(ship, turret));

    Prefab prefab = Saves.loadPrefab(GameSchema.INSTANCE, folder.resolve("ship.json"));
    List<Entity> copy = prefab.spawn(world, new Position(5, 0)); // the new ship, then its turret
    prefab.with(1, new Health(50)).spawn(world);
    world.update();

    assertThat(copy).hasSize(2).doesNotContain(ship, turret);
    assertThat(world.get(copy.get(0), Position.class)).isEqualTo(new Position(5, 0));
    assertThat(world.get(copy.get(1), Health.class)).isEqualTo(new Health(10));
    assertThat(HealthPool.points(world.query(Health.class)).toArray()).containsExactly(10, 10, 50);
  }

  @Test
  void aPatchCarriesOnlyTheChosenFields() throws IOException {
    World server = GameSchema.newWorld();
    Entity ship = server.spawn(new Ship(1, "plans"));
    server.update();
    World client =
        Saves.load(GameSchema.INSTANCE, Saves.toBytes(server, SaveOption.fieldsWith("networked")));
    server.set(ship, new Ship(2, "new plans"));
    byte[] patch = Saves.toBytes(server, SaveOption.fieldsWith("networked"));
    List<Skipped> skipped = Saves.apply(client, patch);

    assertThat(skipped).isEmpty();
    assertThat(client.get(ship, Ship.class)).isEqualTo(new Ship(2, null));
  }
}
