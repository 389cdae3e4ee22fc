package dev.lanes.benchmarks;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.bulk.FloatField;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One pass of {@code position += velocity * dt}, in each form that a user of Lanes can write. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class FormsBenchmark extends Settings {
  @Param({"10000", "1000000"})
  int entities;

  /** A field, so that the JIT cannot fold it. */
  float dt = 0.016f;

  final World world = BenchSchema.newWorld();
  private final Query moving = world.query(Position.class, Velocity.class).without(Frozen.class);
  private final PositionAccess positions = PositionAccess.of(world);
  private final VelocityAccess velocities = VelocityAccess.of(world);
  private final FloatField allPositions =
      FloatField.stack(PositionPool.x(moving), PositionPool.y(moving));
  private final FloatField allVelocities = VelocityPool.value(moving);

  /** Fills the world, in a JVM where Lanes has already run other systems. */
  @Setup
  public void populate() {
    WarmUp.runOtherSystems();
    for (int n = 0; n < entities; n++) {
      world.spawn(new Position(n, -n), new Velocity(new float[] {n % 7, n % 5}));
    }
    world.update();
  }

  /** A generated loop over refs. */
  @Benchmark
  public void refs() {
    MovementSystems.refs(world, dt);
  }

  /** A generated loop with records in and out. */
  @Benchmark
  public void records() {
    MovementSystems.records(world, dt);
  }

  /** A generated loop whose velocity is a {@code @Maybe} view. */
  @Benchmark
  public void maybe() {
    MovementSystems.maybe(world, dt);
  }

  /** Whole-field {@code addScaled}. */
  @Benchmark
  public void fields() {
    allPositions.addScaled(allVelocities, dt);
  }

  /** A lambda over a query, with accessors. */
  @Benchmark
  public void lambda() {
    moving.forEachBits(
        entity -> {
          positions.setX(entity, positions.x(entity) + velocities.value(entity, 0) * dt);
          positions.setY(entity, positions.y(entity) + velocities.value(entity, 1) * dt);
        });
  }
}
