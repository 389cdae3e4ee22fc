package dev.lanes.tests.manual.relations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RelationsTest {
  private final World world = GameSchema.newWorld();

  private final Entity ship = world.spawn(new Position(10, 0));
  private final Entity turret = world.spawn(new Position(0, 0), new Offset(2, 0));

  @BeforeEach
  void relate() {
    world.relate(turret, new ChildOf(), ship);
    world.update();

    world.sources(ship, ChildOf.class); // [turret]
    world.targets(turret, ChildOf.class); // [ship]
  }

  @Test
  void anEdgeIsSeenFromBothEndsAndCascades() {
    assertThat(world.sources(ship, ChildOf.class)).containsExactly(turret);
    assertThat(world.targets(turret, ChildOf.class)).containsExactly(ship);
    assertThat(world.query(Position.class).without(ChildOf.class).entities()).containsExactly(ship);
    assertThat(world.tryRelate(ship, new ChildOf(), turret)).isFalse();

    world.despawn(ship);
    world.update();
    assertThat(world.isAlive(turret)).isFalse();
  }

  @Test
  void positionsPassDownTheHierarchy() {
    Entity barrel = world.spawn(new Position(0, 0), new Offset(1, 0));
    world.relate(barrel, new ChildOf(), turret);
    world.update();
    passDown();

    assertThat(x(barrel)).isEqualTo(13);
  }

  @Test
  void aPrefabOfATreeTakesTheChildren() throws IOException {
    Prefab prefab = prefabOf(ship);
    List<Entity> copy = prefab.spawn(world);
    world.update();

    assertThat(world.sources(copy.get(0), ChildOf.class)).containsExactly(copy.get(1));
  }

  @Test
  void anEdgeThatLacksAPositionOrAnOffsetIsPassedOver() {
    Entity folder = world.spawn();
    Entity inFolder = world.spawn(new Position(1, 0), new Offset(5, 0));
    Entity unattached = world.spawn(new Position(2, 0));
    Entity nowhere = world.spawn(new Offset(5, 0));
    Entity plain = world.spawnDefaults(Position.class, Offset.class);
    world.relate(inFolder, new ChildOf(), folder);
    for (Entity child : List.of(folder, unattached, nowhere, plain)) {
      world.relate(child, new ChildOf(), ship);
    }
    world.update();

    passDown();

    assertThat(List.of(inFolder, unattached, plain, turret))
        .extracting(this::x)
        .containsExactly(1f, 2f, 10f, 12f);
  }

  @Test
  void aDespawnedTreeIsWholeUntilTheUpdate() {
    world.despawn(ship);

    passDown();
    assertThat(x(turret)).isEqualTo(12);
    assertThat(world.entities()).containsExactly(turret);
    assertThat(prefabOf(ship).size()).isEqualTo(2);

    world.update();

    passDown();
    assertThat(world.size()).isZero();
    assertThat(world.sources(ship, ChildOf.class)).isEmpty();
    assertThat(world.targets(turret, ChildOf.class)).isEmpty();
  }

  @Test
  void aRootThatIsNullGoneOrStillQueuedIsRefused() {
    world.despawn(turret);
    world.update();

    for (Entity root : Arrays.asList(null, turret, world.spawn())) {
      assertThatThrownBy(() -> prefabOf(root)).isInstanceOf(EcsException.class);
    }
    assertThat(prefabOf(ship).size()).isEqualTo(1);
  }

  @Test
  void anEdgeToANullOrDeadTargetIsRefused() {
    Entity gone = world.spawn();
    world.despawn(gone);

    for (Entity target : Arrays.asList(null, gone)) {
      assertThatThrownBy(() -> world.relate(turret, new ChildOf(), target))
          .isInstanceOf(EcsException.class);
    }
    world.update();
    assertThat(world.targets(turret, ChildOf.class)).containsExactly(ship);
  }

  private float x(Entity entity) {
    return world.get(entity, Position.class).x();
  }

  private void passDown() {
    PositionAccess at = PositionAccess.of(world);
    OffsetAccess offset = OffsetAccess.of(world);
    world
        .links(ChildOf.class)
        .forEachParentFirst(
            (child, parent) -> {
              if (at.has(parent) && at.has(child) && offset.has(child)) {
                at.setX(child, at.x(parent) + offset.x(child));
              }
            });
  }

  private Prefab prefabOf(Entity ship) {
    Prefab prefab = Prefab.of(world, world.links(ChildOf.class).tree(ship));
    return prefab;
  }
}
