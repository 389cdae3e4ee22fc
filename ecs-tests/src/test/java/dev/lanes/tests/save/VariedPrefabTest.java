package dev.lanes.tests.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VariedPrefabTest {
  private final World world = Attic.of();
  private final Prefab prefab = Prefab.of(world, Attic.FIRST);

  @Test
  void neitherTheCallerNorACopyCanChangeIt() {
    int[] slots = {1, 2};
    List<Entity> party = new ArrayList<>(List.of(Attic.FIRST));
    Prefab varied = prefab.with(0, new Attic.Bag(slots, 1), new Attic.Follow(Attic.FIRST, party));
    slots[0] = 9;
    party.clear();

    Entity first = varied.spawn(world).get(0);
    world.update();
    world.get(first, Attic.Follow.class).party().add(null);
    Entity second = varied.spawn(world).get(0);
    world.update();

    assertThat(world.get(second, Attic.Bag.class).slots()).containsExactly(1, 2);
    assertThat(world.get(second, Attic.Follow.class))
        .isEqualTo(new Attic.Follow(Attic.FIRST, List.of(Attic.FIRST)));
  }

  @Test
  void aComponentThatOnlyTheWorldHasIsCopiedAtEachSpawn() {
    World small = GameSchema.newWorld();
    Entity blank = small.spawn();
    small.update();
    List<Entity> party = new ArrayList<>(List.of(Attic.FIRST));

    Entity copy =
        Prefab.of(small, blank).with(0, new Attic.Follow(null, party)).spawn(world).get(0);
    world.update();

    assertThat(world.get(copy, Attic.Follow.class).party()).isEqualTo(party).isNotSameAs(party);
  }

  @Test
  void eachEntityOfManyGetsItsOwn() {
    List<Entity> many = Stream.generate(world::spawn).limit(20).toList();
    world.update();
    Prefab varied = Prefab.of(world, many);
    for (int entity = 19; entity >= 0; entity--) {
      varied = varied.with(entity, new Attic.Seed(entity, 0));
    }

    List<Entity> copies = varied.spawn(world);
    world.update();

    assertThat(copies)
        .allMatch(copy -> world.get(copy, Attic.Seed.class).value() == copies.indexOf(copy));
  }

  @Test
  void branchesFromOnePrefabStayApart() {
    Prefab base = prefab.with(0, new Attic.Seed(1, 0));
    Prefab branch = base.with(0, new Attic.Seed(2, 0));

    List<Entity> copies = List.of(branch.spawn(world).get(0), base.spawn(world).get(0));
    world.update();

    assertThat(copies)
        .map(copy -> world.get(copy, Attic.Seed.class).value())
        .containsExactly(2L, 1L);
  }
}
