package dev.lanes.tests.bulk;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.bulk.FloatField;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Three bodies in two archetypes, with an emptied archetype between them. */
abstract class Scene {
  final World world = BulkSchema.newWorld();
  final Query bodies = world.query(Position.class, Motion.class, Flags.class);
  final FloatField x = PositionPool.x(bodies);
  final FloatField y = PositionPool.y(bodies);
  final FloatField position = FloatField.stack(x, y);
  final FloatField velocity = MotionPool.velocity(bodies);
  final Entity first = spawn(1, 2, 3, 4);
  final Entity second;
  final Entity third;

  Scene() {
    world.add(first, new Blue());
    second = spawn(3, 4, 0, 0);
    third = spawn(5, 6, -6, 8);
    Entity gone = spawn(9, 9, 9, 9);
    world.addDefault(gone, Counters.class);
    world.despawn(gone);
    world.update();
  }

  final Entity spawn(float px, float py, float vx, float vy) {
    return world.spawn(
        new Position(px, py), new Motion(new float[] {vx, vy}), new Flags(false, new boolean[2]));
  }

  static void assertRefused(ThrowingCallable call, String... words) {
    assertThatThrownBy(call).isInstanceOf(EcsException.class).hasMessageContainingAll(words);
  }
}
