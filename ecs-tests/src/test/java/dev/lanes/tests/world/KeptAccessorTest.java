package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import org.junit.jupiter.api.Test;

/** An accessor that was made in an empty world, through each thing that replaces its arrays. */
class KeptAccessorTest {
  private final World world = GameSchema.newWorld();
  private final PositionAccess positions = PositionAccess.of(world);
  private final PositionAccess readOnly = positions.readBy("a system");

  @Test
  void followsMoreEntitiesAndMoreArchetypes() {
    Entity last = fill(world, 5_000);
    assertX(last, 4_999);

    world.add(last, new Health(1));
    world.add(last, new Frozen());
    world.add(last, new Label("far"));
    world.update();
    assertX(last, 4_999);
  }

  @Test
  void followsATrim() {
    Entity last = fill(world, 100);
    world.trim();
    world.despawn(Entity.of(0, 1));
    world.update();

    assertX(last, 99);
    assertThatThrownBy(() -> positions.x(Entity.of(0, 1))).hasMessageContaining("is stale");
  }

  @Test
  void followsALoadAndARestore() throws SaveException {
    World other = GameSchema.newWorld();
    Entity far = fill(other, 3_000);
    Snapshot large = other.snapshot();

    World small = GameSchema.newWorld();
    Entity near = fill(small, 10);
    Saves.restore(world, Saves.toBytes(small));
    assertX(near, 9);
    assertThatThrownBy(() -> positions.x(far)).hasMessageContaining("Check has first");

    world.restore(large);
    assertX(far, 2_999);
  }

  private void assertX(Entity entity, float x) {
    assertThat(positions.x(entity)).isEqualTo(x);
    assertThat(readOnly.x(entity)).isEqualTo(x);
  }

  private static Entity fill(World target, int count) {
    Entity last = null;
    for (int n = 0; n < count; n++) {
      last = target.spawn(new Position(n, 0));
    }
    target.update();
    return last;
  }
}
