package dev.lanes.benchmarks;

import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.bulk.Workspace;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Moving and bouncing, in whole-field operations and as systems on kernels. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class FieldsBenchmark extends Settings {
  private static final float WALL = 50;
  private static final String VECTORS = "--add-modules=jdk.incubator.vector";

  @Param("10000")
  int entities;

  float dt = 0.016f;

  private final World world = BenchSchema.newWorld();
  private final Workspace workspace = new Workspace();
  private final Query moving = world.query(Position.class, Velocity.class);
  private final FloatField position =
      FloatField.stack(PositionPool.x(moving), PositionPool.y(moving)).using(workspace);
  private final FloatField velocity = VelocityPool.value(moving).using(workspace);

  @ForEach(vectorised = true)
  static void flip(PositionView position, VelocityRef velocity) {
    if (Math.abs(position.x()) > WALL) {
      velocity.setValue(0, -velocity.value(0));
    }
    if (Math.abs(position.y()) > WALL) {
      velocity.setValue(1, -velocity.value(1));
    }
  }

  @Setup
  public void populate() {
    for (int n = 0; n < entities; n++) {
      world.spawn(
          new Position(n % 97 - 48, n % 89 - 44),
          new Velocity(new float[] {n % 15 - 7.5f, n % 13 - 6.5f}));
    }
    world.update();
    bounceByKernel();
    bounceByFields();
    Kernels.warmUp();
  }

  @Benchmark
  @Fork(jvmArgsAppend = VECTORS)
  public void bounceByKernel() {
    MovementSystems.refs(world, dt);
    FieldsBenchmarkSystems.flip(world);
  }

  @Benchmark
  @Fork(jvmArgsAppend = VECTORS)
  public void bounceByFields() {
    workspace.reset();
    position.addScaled(velocity, dt);
    velocity.setWhere(position.copy().abs().greaterThan(WALL), velocity.copy().negate());
  }
}
