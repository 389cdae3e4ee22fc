package dev.lanes.tests.manual.fixed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.SnapshotRing;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.manual.fixed.Hunt.Chase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The calls of the pages on fixed worlds and snapshots, on nulls, defaults and dead targets. */
class AwkwardDataTest {
  private final FixedWorld world = HuntSchema.newFixedWorld();

  @TempDir Path folder;

  static List<AnyWorld> bothKinds() {
    return List.of(HuntSchema.newWorld(), HuntSchema.newFixedWorld());
  }

  @Test
  void anEmptyWorldIsCopiedAndSaved() throws IOException {
    PhysicsSystems.move(world, 0.5f);

    for (FixedWorld copy : copies()) {
      assertThat(copy.toBytes()).isEqualTo(HuntSchema.newFixedWorld().toBytes());
    }
  }

  @Test
  void defaultsAndADeadTargetAreCopiedAndSaved() throws IOException {
    Entity prey = world.spawn();
    Entity hunter = world.spawn(new Chase(prey, Hunt.Pace.RUN));
    Entity blank = world.spawnDefaults(Position.class, Velocity.class, Chase.class);
    world.update();
    world.despawn(prey);
    world.update();
    PhysicsSystems.move(world, 0.5f);

    for (FixedWorld copy : copies()) {
      assertThat(copy.toBytes()).isEqualTo(world.toBytes());
      assertThat(copy.get(blank, Chase.class)).isEqualTo(new Chase(null, null));
      assertThat(copy.get(hunter, Chase.class).prey()).isEqualTo(prey);
      assertThat(copy.isAlive(prey)).isFalse();
    }
  }

  @Test
  void theSlotOfAnEntityDeletedFromAFileIsReusedAndReferencesToItAreNull() throws IOException {
    String json =
        "{'allocator': {'slots': 2}, 'entities': [{'id': '1v1', 'components': {'Chase': {'prey': '0v1'}}}]}";
    Path file = Files.writeString(folder.resolve("edited.json"), json.replace('\'', '"'));

    FixedWorld loaded = Saves.loadFixed(HuntSchema.INSTANCE, file);

    assertThat(loaded.get(Entity.of(1, 1), Chase.class)).isEqualTo(new Chase(null, null));
    assertThat(loaded.freeSlots()).isEqualTo(3);
  }

  @ParameterizedTest
  @MethodSource("bothKinds")
  void aReplayFromAnEmptyWorldRepeatsItsSpawnsAndDeaths(AnyWorld world) {
    SnapshotRing history = new SnapshotRing(world, 16);
    for (long tick = 0; tick < 10; tick++) {
      history.capture(tick);
      step(world);
    }
    Snapshot first = world.snapshot();
    long checksum = world.checksum();

    history.restore(0);
    assertThat(world.entities()).isEmpty();
    for (long replayed = 0; replayed < 10; replayed++) {
      history.capture(replayed);
      step(world);
    }

    assertThat(world.diff(first)).isEmpty();
    assertThat(world.checksum()).isEqualTo(checksum);
  }

  @Test
  void aTickThatHasLeftTheRingIsRefused() {
    SnapshotRing history = new SnapshotRing(world, 16);
    for (long tick = 0; tick <= 16; tick++) {
      history.capture(tick);
    }

    assertThat(history.contains(0)).isFalse();
    assertThatThrownBy(() -> history.restore(0))
        .isInstanceOf(EcsException.class)
        .hasMessageContaining("it runs from 1 to 16");
  }

  @ParameterizedTest
  @MethodSource("bothKinds")
  void aDiffNamesNullsAndMissingEntities(AnyWorld world) {
    Snapshot empty = world.snapshot();
    Entity hunter = world.spawnDefaults(Chase.class);
    world.update();
    Snapshot theirs = world.snapshot();

    assertThat(world.diff(empty).orElseThrow().toString()).startsWith("Entity[0v1]");
    world.set(hunter, new Chase(null, Hunt.Pace.RUN));
    assertThat(world.diff(theirs).orElseThrow())
        .hasToString("Entity[0v1] Chase.pace: RUN here, null there");
    world.set(hunter, new Chase(hunter, null));
    assertThat(world.diff(theirs).orElseThrow().toString())
        .contains("Chase.prey")
        .endsWith("null there");
  }

  /** The world through its bytes, a binary save and a JSON one. */
  private List<FixedWorld> copies() throws IOException {
    FixedWorld peer = HuntSchema.newFixedWorld();
    peer.copyFrom(world.toBytes());
    Saves.save(world, folder.resolve("fixed.sav"));
    Saves.save(world, folder.resolve("fixed.json"));
    return List.of(
        peer,
        Saves.loadFixed(HuntSchema.INSTANCE, folder.resolve("fixed.sav")),
        Saves.loadFixed(HuntSchema.INSTANCE, folder.resolve("fixed.json")));
  }

  /** Replaces the only entity with one that chases it. */
  private static void step(AnyWorld world) {
    Entity last = world.size() == 0 ? null : world.entities().get(0);
    world.spawn(new Chase(last, null));
    world.tryDespawn(last);
    world.update();
  }
}
