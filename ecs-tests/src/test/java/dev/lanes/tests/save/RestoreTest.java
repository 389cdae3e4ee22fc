package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.file;
import static dev.lanes.tests.save.Worlds.fileOf;
import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.save;
import static dev.lanes.tests.save.Worlds.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.tables.TableCore;
import dev.lanes.tests.save.Parts.Blobs;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Tag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class RestoreTest {
  @Test
  void queriesAccessorsAndResourcesOutliveRestoring() throws IOException {
    World world = Worlds.of(new Health(1, 1));
    Query healthy = world.query(Health.class);
    assertThat(healthy.entities()).containsExactly(Entity.of(0, 1));
    Parts_HealthAccess health = Parts_HealthAccess.of(world);
    world.setResource(String.class, "atlas");

    Saves.restore(world, stream(save(sample())));

    Worlds.assertSame(world, sample());
    assertThat(healthy.entities()).containsExactly(Entity.of(0, 2));
    assertThat(health.hp(Entity.of(0, 2))).isEqualTo(5);
    assertThat(health.has(Entity.of(0, 1))).isFalse();
    assertThat(world.resource(String.class)).isEqualTo("atlas");
  }

  @Test
  void restoringTellsViewsThatRowsHaveMoved() throws IOException {
    World world = sample();
    long before = TableCore.of(world).rowsVersion();
    Saves.restore(world, stream(save(world)));
    assertThat(TableCore.of(world).rowsVersion()).isNotEqualTo(before);
  }

  @Test
  void failingLeavesTheWorldAsItWas() throws IOException {
    World world = sample();
    String entity = "{'id': '0v1', 'components': {'Health': {'hp': 1}}}";
    for (String bad :
        List.of(
            fileOf("'Health': {'hp': 1}, 'Oops': {}"),
            fileOf("'Health': {'hp': 1}") + "x",
            file("'slots': 1", entity + "," + entity))) {
      assertThatThrownBy(() -> Saves.restore(world, stream(bad))).isInstanceOf(SaveException.class);
    }
    World untouched = sample();
    for (World each : List.of(world, untouched)) {
      each.spawn(new Health(2, 2));
      each.update();
    }
    Worlds.assertSame(world, untouched);
  }

  @Test
  void queuedCommandsAreNeverLost() {
    World world = sample();
    Entity queued = world.spawn(new Tag());
    assertRefused(world, "Call update() first");
    world.update();
    assertThat(world.has(queued, Tag.class)).isTrue();
  }

  @Test
  void savingAndRestoringAreRefusedDuringIteration() {
    World world = Worlds.of(new Tag());
    List<Entity> visited = new ArrayList<>();
    world
        .query()
        .forEach(
            entity -> {
              assertRefused(world, "after the outermost loop");
              visited.add(entity);
            });
    assertThat(visited).hasSize(1);
  }

  @Test
  void anArchetypeMadeAfterTheSaveDoesNotChangeTheReplay() throws IOException {
    World mispredicted = sample();
    String snapshot = save(mispredicted);
    mispredicted.spawn(new Tag(), new Blobs(new BitSet[2]));
    mispredicted.update();
    Saves.restore(mispredicted, stream(snapshot));

    World peer = sample();
    for (World world : List.of(mispredicted, peer)) {
      world.spawn(new Health(1, 1));
      world.spawn(new Tag(), new Blobs(new BitSet[2]));
      world.update();
    }
    assertThat(save(mispredicted)).isEqualTo(save(peer));
  }

  private static void assertRefused(World world, String remedy) {
    assertThatThrownBy(() -> save(world))
        .isInstanceOf(EcsException.class)
        .hasMessageContainingAll("Cannot save", remedy);
    assertThatThrownBy(() -> Saves.restore(world, stream(fileOf(""))))
        .isInstanceOf(EcsException.class)
        .hasMessageContainingAll("Cannot restore", remedy);
  }
}
