package dev.lanes.tests.manual.relations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import java.io.IOException;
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
    PositionAccess at = PositionAccess.of(world);
    OffsetAccess offset = OffsetAccess.of(world);
    world
        .links(ChildOf.class)
        .forEachParentFirst((child, parent) -> at.setX(child, at.x(parent) + offset.x(child)));

    assertThat(at.x(barrel)).isEqualTo(13);
  }

  @Test
  void aPrefabOfATreeTakesTheChildren() throws IOException {
    Prefab prefab = Prefab.of(world, world.links(ChildOf.class).tree(ship));
    List<Entity> copy = prefab.spawn(world);
    world.update();

    assertThat(world.sources(copy.get(0), ChildOf.class)).containsExactly(copy.get(1));
  }
}
