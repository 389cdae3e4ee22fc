package dev.lanes.tests.fixed;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FixedSavesTest {
  @Component(formerly = "Hull")
  record Armour(
      @Field(formerly = "hp") long points, Entity target, @Field(defaultValue = "3") int plates) {}

  @Schema(
      maxEntities = 4,
      components = {Arena.Asleep.class, Armour.class})
  interface Later {}

  @Schema(components = Arena.Hull.class)
  interface Unbounded {}

  private final FixedWorld world = Arena.populate(ArenaSchema.newFixedWorld());

  @Test
  void aSaveLoadsToTheSameBytesAndToAWorld() throws SaveException {
    for (SaveOption format :
        List.of(SaveOption.json(), SaveOption.binary(), SaveOption.compressed())) {
      byte[] save = Saves.toBytes(world, format);
      FixedWorld restored = ArenaSchema.newFixedWorld();
      List<Integer> events = new ArrayList<>();
      restored.observers().onRestore(() -> events.add(restored.size()));
      Saves.restore(restored, save);

      assertThat(Saves.loadFixed(ArenaSchema.INSTANCE, save).toBytes()).isEqualTo(world.toBytes());
      assertThat(restored.toBytes()).isEqualTo(world.toBytes());
      assertThat(events).containsExactly(3);
      assertThat(Saves.load(ArenaSchema.INSTANCE, save).diff(world)).isEmpty();
    }
  }

  @Test
  void aSaveSurvivesAChangeOfSchema() throws SaveException {
    FixedWorld old = BytesTest_SmallSchema.newFixedWorld();
    Entity gone = old.spawn();
    Entity kept = old.spawn(new Arena.Hull(7, gone, (byte) 1), new Arena.Asleep());
    old.despawn(gone);
    old.update();

    FixedWorld later = Saves.loadFixed(FixedSavesTest_LaterSchema.INSTANCE, Saves.toBytes(old));

    assertThat(later.get(kept, Armour.class)).isEqualTo(new Armour(7, gone, 3));
    assertThat(Stream.generate(later::spawn).limit(3))
        .containsExactly(Entity.of(2, 1), Entity.of(3, 1), Entity.of(0, 2));
  }

  @Test
  void aSaveThatDoesNotFitIsRefusedAndChangesNothing() throws SaveException {
    World large = ArenaSchema.newWorld();
    List<Entity> fleet = Arena.fleet(large, 201);
    byte[] before = world.toBytes();
    byte[] tooMany = Saves.toBytes(large);
    large.despawn(fleet.get(0));
    large.update();
    byte[] tooHigh = Saves.toBytes(large);

    assertThatThrownBy(() -> Saves.restore(world, tooMany))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("201 entities", "maxEntities");
    assertThatThrownBy(() -> Saves.restore(world, tooHigh))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("Entity[200v1]", "loadInto");
    assertThat(Saves.check(ArenaSchema.INSTANCE, tooMany))
        .singleElement()
        .asString()
        .contains("201 entities");
    assertRefused(() -> Saves.loadInto(world, tooHigh), "200 entities", "197 of its 200");
    assertRefused(() -> FixedWorld.from(large), "Cannot convert", "Entity[200v1]");
    assertRefused(() -> FixedWorld.from(FixedSavesTest_UnboundedSchema.newWorld()), "maxEntities");
    assertThat(world.toBytes()).isEqualTo(before);
    assertThat(Saves.loadInto(ArenaSchema.newFixedWorld(), tooHigh)).hasSize(200);
  }

  @Test
  void conversionKeepsHandlesUnsavedFieldsAndResources() {
    Arena_HullAccess.of(world).setFlash(Entity.of(0, 1), (byte) 4);
    world.setResource(String.class, "atlas");

    World growing = world.toWorld();
    FixedWorld back = FixedWorld.from(growing);

    assertThat(growing.checksum()).isEqualTo(world.checksum());
    assertThat(growing.spawn()).isEqualTo(Entity.of(3, 2));
    assertThat(back.toBytes()).isEqualTo(world.toBytes());
    assertThat(back.resource(String.class)).isEqualTo("atlas");
  }

  @Test
  void aDeadReferenceNeverComesToNameAnotherEntity() {
    World growing = BytesTest_SmallSchema.newWorld();
    Entity dead = growing.spawn();
    Entity holder = growing.spawn(new Arena.Hull(1, dead, (byte) 0));
    Entity last = dead;
    for (int i = 0; i < 65_535; i++) {
      growing.despawn(last);
      growing.update();
      last = growing.spawn();
    }
    growing.update();
    assertRefused(() -> FixedWorld.from(growing), "Entity[0v65536]");
    growing.despawn(last);
    growing.update();

    assertThat(FixedWorld.from(growing).get(holder, Arena.Hull.class).target()).isNull();
  }

  @Test
  void prefabsPatchesAndSelectionsWork() throws SaveException {
    Entity first = Entity.of(0, 1);
    byte[] patch =
        Saves.toBytes(
            world,
            SaveOption.only(world.query(Arena.Wide.class)),
            SaveOption.singleton(Arena.Clock.class));
    byte[] before = world.toBytes();
    world.set(first, Arena.hull(55));
    world.setSingleton(new Arena.Clock(0, null));
    assertThat(Saves.apply(world, patch)).isEmpty();
    assertThat(world.toBytes()).isEqualTo(before);

    List<Entity> copy = Prefab.of(world, first, Entity.of(4, 1)).spawn(world);
    world.update();
    assertThat(world.get(copy.get(0), Arena.Wide.class))
        .usingRecursiveComparison()
        .isEqualTo(Arena.wide(copy.get(1)));
  }
}
