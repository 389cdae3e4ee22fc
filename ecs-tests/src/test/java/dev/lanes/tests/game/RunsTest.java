package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A world with no observers moves rows in runs, and one that has any moves them one by one. */
class RunsTest {
  @Component
  record Mixed(boolean a, byte b, short c, long d, double e, @Field(shape = 2) int[] f) {}

  @Schema(
      components = {
        Space.Position.class,
        Space.Hull.class,
        Space.Cargo.class,
        Space.Asleep.class,
        Mixed.class
      })
  interface Unrelated {}

  @ForEach(changed = Space.Hull.class)
  static void list(Entity entity, List<Entity> changed) {
    changed.add(entity);
  }

  @Property(seed = "2032", tries = 40)
  void bothEndWithTheSameRowsHandlesAndChanges(@ForAll long seed, @ForAll boolean hasRelations)
      throws SaveException {
    WorldSchema schema = hasRelations ? SpaceSchema.INSTANCE : RunsTest_UnrelatedSchema.INSTANCE;
    World plain = new World(schema);
    World observed = new World(schema);
    Set<Entity> announced = new HashSet<>();
    observed.observers().onSpawn(announced::add);
    observed.observers().onDespawn(announced::remove);

    for (int tick = 0; tick < 12; tick++) {
      assertThat(tick(plain, new Random(seed + tick)))
          .isEqualTo(tick(observed, new Random(seed + tick)));
      assertThat(Saves.toBytes(plain)).isEqualTo(Saves.toBytes(observed));
      assertThat(announced).isEqualTo(new HashSet<>(plain.entities()));
    }
  }

  @Test
  void aRestoreDiscardsAQueuedBatch() {
    World world = Space.world();
    Snapshot empty = world.snapshot();
    Space_ShipSpawner ships = Space_ShipSpawner.of(world);
    ships.spawnBatch(9, (positions, hulls, cargo, count) -> hulls.hp()[0] = 5);
    world.restore(empty);

    ships.spawnBatch(2, (positions, hulls, cargo, count) -> hulls.hp()[1] = 6);
    world.update();

    assertThat(world.entities())
        .map(entity -> world.get(entity, Space.Hull.class).hp())
        .containsExactly(0, 6);
  }

  @Test
  void anObserverMaySpawnThroughTheSpawnerThatItHearsOf() {
    World world = Space.world();
    world.reserve(3);
    IntConsumer spawn =
        hp ->
            Space_ShipSpawner.of(world)
                .spawn(
                    new Space.Position(0, 0), new Space.Hull(hp), new Space.Cargo(new int[2], ""));
    world.observers().onSpawn(entity -> IntStream.range(world.size(), 4).limit(1).forEach(spawn));

    spawn.accept(0);
    world.update();

    assertThat(world.entities())
        .map(entity -> world.get(entity, Space.Hull.class).hp())
        .containsExactly(0, 1, 2, 3);
    assertRefused(() -> world.reserve(-1), "-1");
  }

  /** Makes stretches of like calls, and returns the entities that then count as changed. */
  private static List<Entity> tick(World world, Random random) {
    for (int stretch = 0; stretch < 6; stretch++) {
      List<Entity> chosen =
          new ArrayList<>(random.nextBoolean() ? world.entities() : world.query().entities());
      chosen.removeIf(entity -> random.nextInt(3) == 0);
      if (random.nextBoolean()) {
        Collections.shuffle(chosen, random);
      }
      int kind = random.nextInt(3);
      switch (random.nextInt(8)) {
        case 0 -> chosen.forEach(world::tryDespawn);
        case 1 ->
            chosen.forEach(entity -> world.tryAdd(entity, part(world, kind, random.nextInt(99))));
        case 2 ->
            chosen.forEach(entity -> world.tryRemove(entity, part(world, kind, 0).getClass()));
        case 3 ->
            Space_ShipSpawner.of(world)
                .spawnBatch(
                    random.nextInt(400),
                    (positions, hulls, cargo, count) ->
                        Arrays.setAll(cargo.label(), row -> "#" + Math.min(row, count)));
        case 5 -> {
          for (Entity entity : chosen) {
            Space_ShipSpawner.of(world)
                .spawn(
                    new Space.Position(kind, 0),
                    new Space.Hull(entity.index()),
                    (Space.Cargo) part(world, 1, entity.index()));
            if (random.nextInt(4) == 0) {
              world.tryDespawn(entity);
            }
          }
        }
        case 4 -> {
          for (int i = 1; i < chosen.size() && !world.schema().relations().isEmpty(); i += 5) {
            world.tryRelate(chosen.get(i), new Space.ChildOf(), chosen.get(i - 1));
          }
        }
        default ->
            random
                .ints(random.nextInt(400), 0, 99)
                .forEach(n -> world.spawn(new Space.Position(n, 0), part(world, kind, n)));
      }
    }
    world.update();
    List<Entity> changed = new ArrayList<>();
    if (random.nextBoolean()) {
      RunsTestSystems.list(world, changed);
    }
    return changed;
  }

  private static Record part(World world, int kind, int n) {
    return switch (kind) {
      case 0 -> new Space.Hull(n);
      case 1 -> new Space.Cargo(new int[] {n, -n}, "#" + n);
      default ->
          world.schema().relations().isEmpty()
              ? new Mixed(n % 2 == 0, (byte) n, (short) n, n, n, new int[] {n, -n})
              : new Space.Asleep();
    };
  }
}
