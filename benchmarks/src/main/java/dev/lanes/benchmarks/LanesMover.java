package dev.lanes.benchmarks;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.bulk.FloatField;

/** Lanes, in each form that a user can write. */
final class LanesMover implements Mover {
  enum Form {
    REFS,
    RECORDS,
    MAYBE,
    FIELDS,
    LAMBDA
  }

  private final World world = BenchSchema.newWorld();
  private final Query moving = world.query(Position.class, Velocity.class).without(Frozen.class);
  private final PositionAccess positions = PositionAccess.of(world);
  private final VelocityAccess velocities = VelocityAccess.of(world);
  private final FloatField allPositions =
      FloatField.stack(PositionPool.x(moving), PositionPool.y(moving));
  private final FloatField allVelocities = VelocityPool.value(moving);
  private final Form form;

  LanesMover(int entities, Form form) {
    this.form = form;
    for (int n = 0; n < entities; n++) {
      world.spawn(
          new Position(n, -n), new Velocity(new float[] {Mover.velocityX(n), Mover.velocityY(n)}));
    }
    world.update();
  }

  @Override
  public void move(float dt) {
    switch (form) {
      case REFS -> MovementSystems.refs(world, dt);
      case RECORDS -> MovementSystems.records(world, dt);
      case MAYBE -> MovementSystems.maybe(world, dt);
      case FIELDS -> allPositions.addScaled(allVelocities, dt);
      case LAMBDA ->
          moving.forEachBits(
              entity -> {
                positions.setX(entity, positions.x(entity) + velocities.value(entity, 0) * dt);
                positions.setY(entity, positions.y(entity) + velocities.value(entity, 1) * dt);
              });
    }
  }

  @Override
  public float[] positions() {
    float[] all = new float[world.size() * 2];
    int next = 0;
    for (Entity entity : world.entities()) {
      all[next++] = positions.x(entity);
      all[next++] = positions.y(entity);
    }
    return all;
  }
}
