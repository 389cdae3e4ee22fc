package dev.lanes.benchmarks;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.inspector.Inspector;
import dev.lanes.ecs.inspector.Viewport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** What an attached inspector costs while no page is open. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class InspectorBenchmark extends Settings {
  @Param("1000000")
  int entities;

  private Inspector inspector;

  /** Returns a world in which every tenth entity is a child of the one before it. */
  public static World world(int entities) {
    World world = Features.world(entities);
    for (int child = 1; child < entities; child += 10) {
      world.relate(Entity.of(child, 1), new Features.ChildOf(), Entity.of(child - 1, 1));
    }
    world.update();
    return world;
  }

  /** Returns how to draw that world. */
  public static Viewport viewport() {
    return Viewport.of(Position.class, "x", "y")
        .radius(Velocity.class, 2)
        .rotation(Features.Pose.class, "angle");
  }

  /** Attaches it. */
  @Setup
  public void attach() {
    inspector = Inspector.attach(world(entities));
  }

  /** Frees its port. */
  @TearDown
  public void close() {
    inspector.close();
  }

  /** The call that a game makes each frame. */
  @Benchmark
  public boolean idlePoll() {
    return inspector.poll();
  }
}
