package dev.lanes.benchmarks.suite;

import dev.lanes.benchmarks.Settings;
import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.bulk.Workspace;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The workload bounce in whole-field operations, beside its systems on their kernels. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class FieldsBenchmark extends Settings {
  @Param("10000")
  int entities;

  float dt = 0.016f;

  final World world = SimSchema.newWorld();
  private final Workspace workspace = new Workspace();
  private final Query moving = world.query(Sim.Place.class, Sim.Speed.class);
  private final Query pushed = world.query(Sim.Speed.class, Sim.Push.class);
  private final FloatField place =
      FloatField.stack(Sim_PlacePool.x(moving), Sim_PlacePool.y(moving)).using(workspace);
  private final FloatField speed = speedOf(moving);
  private final FloatField pushedSpeed = speedOf(pushed);
  private final FloatField push = FloatField.stack(Sim_PushPool.x(pushed), Sim_PushPool.y(pushed));

  @Setup
  public void populate() {
    for (int n = 0; n < entities; n++) {
      long entity =
          world
              .spawn(
                  new Sim.Place(Rules.x(n), Rules.y(n)),
                  new Sim.Speed(Rules.speedX(n), Rules.speedY(n)))
              .bits();
      if (n % 2 == 0) {
        world.add(entity, new Sim.Push(Rules.pushX(n), Rules.pushY(n)));
      }
    }
    world.update();
    bounceByKernel();
    bounceByFields();
    bounceByAbs();
    Kernels.warmUp();
  }

  @Benchmark
  @Fork(jvmArgsAppend = Library.ADD_VECTOR_MODULE)
  public void bounceByKernel() {
    StepsSystems.accelerate(world, dt);
    StepsSystems.move(world, dt);
    StepsSystems.bounce(world);
  }

  @Benchmark
  @Fork(jvmArgsAppend = Library.ADD_VECTOR_MODULE)
  public void bounceByFields() {
    workspace.reset();
    pushedSpeed.addScaled(push, dt);
    place.addScaled(speed, dt);
    speed.multiplyWhere(place.outside(-Rules.WALL, Rules.WALL), -1);
  }

  /** As NumPy would have it, in two more trips. */
  @Benchmark
  @Fork(jvmArgsAppend = Library.ADD_VECTOR_MODULE)
  public void bounceByAbs() {
    workspace.reset();
    pushedSpeed.addScaled(push, dt);
    place.addScaled(speed, dt);
    speed.multiplyWhere(place.copy().abs().greaterThan(Rules.WALL), -1);
  }

  private static FloatField speedOf(Query query) {
    return FloatField.stack(Sim_SpeedPool.x(query), Sim_SpeedPool.y(query));
  }
}
