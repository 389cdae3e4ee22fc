package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.fileOf;
import static dev.lanes.tests.save.Worlds.only;
import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.save;
import static dev.lanes.tests.save.Worlds.stream;
import static dev.lanes.tests.save.Worlds.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.save.Parts.Blobs;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Link;
import dev.lanes.tests.save.Parts.Links;
import dev.lanes.tests.save.Parts.Script;
import dev.lanes.tests.save.Parts.Shapes;
import dev.lanes.tests.save.Parts.Tag;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PrefabTest {
  private final World world = GameSchema.newWorld();
  private final Entity outsider = world.spawn(new Tag());
  private final Entity child =
      world.spawn(new Health(5, 99), new Blobs(new BitSet[] {new BitSet(), null}));
  private final Entity parent =
      world.spawn(
          new Links(
              child, new Entity[] {outsider, child}, new Link(child, 1), List.of(child, outsider)));

  PrefabTest() {
    world.update();
  }

  @ParameterizedTest
  @EnumSource
  void eachCopyPointsAtItsOwnChildAndSharesNothing(Format format) throws IOException {
    Prefab prefab =
        Saves.loadPrefab(GameSchema.INSTANCE, format.save(world, SaveOption.only(parent, child)));
    world.despawn(outsider);
    world.update();

    List<Entity> first = prefab.spawn(world);
    List<Entity> second = prefab.spawn(world);
    world.update();

    for (List<Entity> copy : List.of(first, second)) {
      Links links = world.get(copy.get(0), Links.class);
      assertThat(links.target()).isEqualTo(copy.get(1));
      assertThat(links.pair()).containsExactly(null, copy.get(1));
      assertThat(links.link().to()).isEqualTo(copy.get(1));
      assertThat(links.crew()).containsExactly(copy.get(1), null);
      assertThat(world.get(copy.get(1), Health.class)).isEqualTo(new Health(5, 7));
    }
    assertThat(first).doesNotContainAnyElementsOf(second);
    assertThat(world.get(first.get(1), Blobs.class).masks()[0])
        .isNotSameAs(world.get(second.get(1), Blobs.class).masks()[0]);
  }

  @Test
  void overridesReplaceOrAddAndLeaveThePrefabAlone() {
    Prefab prefab = Prefab.of(world, parent, child);
    Links aimed = new Links(outsider, new Entity[2], new Link(null, 0), null);

    List<Entity> changed =
        prefab.with(1, new Health(1, 2)).with(1, new Tag()).spawn(world, aimed, new Tag());
    List<Entity> plain = prefab.spawn(world);
    world.update();

    assertThat(world.get(changed.get(0), Links.class).target()).isEqualTo(outsider);
    assertThat(world.get(changed.get(1), Health.class)).isEqualTo(new Health(1, 2));
    assertThat(world.componentsOf(changed.get(1)))
        .containsExactly(Blobs.class, Health.class, Tag.class);
    assertThat(world.query(Tag.class).entities())
        .containsAll(changed)
        .doesNotContainAnyElementsOf(plain);
    assertThat(world.get(plain.get(1), Health.class)).isEqualTo(new Health(5, 7));
    assertThatThrownBy(() -> prefab.with(2, new Tag()))
        .hasMessageContaining("has 2 entities, so no entity 2");
  }

  @Test
  void refusedSpawnsQueueNothing() throws IOException {
    String before = save(world);
    Prefab badOverride = Prefab.of(world, parent, child).with(1, new Blobs(new BitSet[3]));
    byte[] badCodec = typed("{'entities': [{}, {'components': {'Blobs': {'masks': [1, 2]}}}]}");

    assertThatThrownBy(() -> badOverride.spawn(world)).isInstanceOf(EcsException.class);
    assertThatThrownBy(() -> Saves.loadInto(world, badCodec)).isInstanceOf(SaveException.class);
    assertThatThrownBy(() -> Saves.loadPrefab(GameSchema.INSTANCE, badCodec).spawn(world))
        .isInstanceOf(EcsException.class)
        .hasMessageContainingAll(
            "line 1, column 55, entity number 2 of those with no id", "field masks");

    assertThat(save(world)).isEqualTo(before);
  }

  @Test
  void codecsThatSpawnAreRefusedRatherThanMisdirectingReferences() {
    world.setResource(
        Script.class,
        new Script(
            null,
            in -> {
              in.skipValue();
              return world.spawn();
            }));

    assertThatThrownBy(() -> Saves.loadInto(world, stream(fileOf("'Scripted': {'value': 1}"))))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("a codec spawned an entity");
  }

  @Test
  void systemsMaySpawnCopies() {
    Prefab prefab = Prefab.of(world, child);

    world
        .query(Health.class)
        .forEach(
            entity -> {
              prefab.spawn(world);
              world.spawnCopy(entity);
            });
    world.update();

    assertThat(world.query(Health.class).size()).isEqualTo(3);
  }

  @ParameterizedTest
  @EnumSource
  void loadingIntoAnEmptyWorldCompacts(Format format) throws IOException {
    World compact = GameSchema.newWorld();

    List<Entity> made = Saves.loadInto(compact, format.save(sample()));
    compact.update();

    assertThat(made).isEqualTo(IntStream.range(0, 4).mapToObj(i -> Entity.of(i, 1)).toList());
    assertThat(compact.spawn()).isEqualTo(Entity.of(4, 1));
    assertThat(compact.has(only(compact, Links.class).target(), Shapes.class)).isTrue();
    assertThat(only(compact, Links.class).pair()).containsOnlyNulls();
  }

  @ParameterizedTest
  @EnumSource
  void queriesChooseWholeEntities(Format format) throws IOException {
    World loaded =
        Saves.load(
            GameSchema.INSTANCE,
            format.save(world, SaveOption.only(world.query().without(Tag.class))));

    assertThat(loaded.size()).isEqualTo(2);
    assertThat(loaded.componentsOf(only(loaded, Links.class).target()))
        .containsExactly(Blobs.class, Health.class);
  }

  @Test
  void badChoicesAreRefused() {
    World other = sample();
    world.despawn(child);
    world.update();

    assertThatThrownBy(() -> Saves.toBytes(world, SaveOption.only(child)))
        .hasMessageContaining("Cannot save Entity[1v1]: the handle is stale");
    assertThatThrownBy(() -> Saves.toBytes(world, SaveOption.only((Entity) null)))
        .hasMessageContaining("the handle is null");
    assertThatThrownBy(() -> Saves.toBytes(world, SaveOption.only(other.query())))
        .hasMessageContaining("of another world");
    assertThatThrownBy(
            () -> Saves.loadInto(world, typed("{'entities': [{'id': '1v1'}, {'id': '1v1'}]}")))
        .hasMessageContaining("column 37, entity 1v1: two entities have this id");
  }

  @Test
  void clonesKeepOutsideReferencesAndUnsavedFieldsAndPointAtThemselves() {
    world.set(
        parent,
        new Links(
            parent, new Entity[] {outsider, null}, new Link(child, 1), List.of(parent, child)));

    Entity twin = world.spawnCopy(parent, new Tag());
    Entity cousin = world.spawnCopy(child);
    world.update();

    assertThat(world.get(twin, Links.class).target()).isEqualTo(twin);
    assertThat(world.get(twin, Links.class).pair()).containsExactly(outsider, null);
    assertThat(world.get(twin, Links.class).crew()).containsExactly(twin, child);
    assertThat(world.has(twin, Tag.class)).isTrue();
    assertThat(world.get(cousin, Health.class)).isEqualTo(new Health(5, 99));
    assertThat(world.get(cousin, Blobs.class).masks()[0])
        .isEqualTo(new BitSet())
        .isNotSameAs(world.get(child, Blobs.class).masks()[0]);
  }
}
