package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.SortedQuery;
import dev.lanes.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SortedQueryTest {
  @Property(seed = "1", tries = 100)
  void longKeysSortAsAComparatorWould(@ForAll @Size(max = 600) List<Long> keys) {
    World world = scattered(keys.size());
    List<Entity> expected = new ArrayList<>(world.entities());
    expected.sort(Comparator.comparing(entity -> keys.get(entity.index())));

    assertThat(world.query().sortedByLong(entity -> keys.get((int) entity)).entities())
        .isEqualTo(expected);
  }

  @Test
  void doubleKeysSortAsDoubleCompareDoes() {
    double[] keys = {
      Double.NaN, 1.5, 0.0, -0.0, Double.NEGATIVE_INFINITY, -2, -1, Double.POSITIVE_INFINITY
    };
    World world = scattered(keys.length);

    assertThat(world.query().sortedBy(entity -> keys[(int) entity]).entities())
        .map(Entity::index)
        .containsExactly(4, 5, 6, 3, 2, 1, 7, 0);
  }

  @Test
  void aKeptOrderFollowsNewKeysAndEntitiesAndCanBeNested() {
    World world = GameSchema.newWorld();
    PositionAccess positions = PositionAccess.of(world);
    SortedQuery byDepth = world.query(Position.class).sortedBy(positions::y);
    Entity a = world.spawn(new Position(0, 2));
    Entity b = world.spawn(new Position(0, 1));
    world.update();
    assertThat(byDepth.entities()).containsExactly(b, a);

    Entity c = world.spawn(new Position(0, 3));
    world.update();
    positions.setY(b, 4);
    List<Entity> outer = new ArrayList<>();
    byDepth.forEach(
        entity -> {
          outer.add(entity);
          positions.setY(entity, 100 - outer.size());
          assertThat(byDepth.entities()).endsWith(a);
        });
    assertThat(outer).containsExactly(a, c, b);
  }

  /** Spreads entities over archetypes, so that row order is not index order. */
  private static World scattered(int count) {
    World world = GameSchema.newWorld();
    for (int i = 0; i < count; i++) {
      world.spawn(i % 3 == 0 ? new Health(0) : new Frozen());
    }
    world.update();
    return world;
  }
}
