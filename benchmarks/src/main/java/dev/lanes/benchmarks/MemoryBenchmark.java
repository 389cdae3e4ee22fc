package dev.lanes.benchmarks;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A world that once held many related entities and now holds ten, beside one that never did. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class MemoryBenchmark extends Settings {
  private static final int SURVIVORS = 10;

  @Param("200000")
  int entities;

  private World shrunk;
  private World small;
  private Snapshot ofShrunk;
  private Snapshot ofSmall;

  /** Makes both worlds. */
  @Setup
  public void populate() {
    shrunk = survivorsOf(entities);
    small = survivorsOf(SURVIVORS);
    ofShrunk = shrunk.snapshot();
    ofSmall = small.snapshot();
  }

  /** Captures and restores the world that was large. */
  @Benchmark
  public void rollBackShrunk() {
    shrunk.capture(ofShrunk);
    shrunk.restore(ofShrunk);
  }

  /** Captures and restores the world that never was. */
  @Benchmark
  public void rollBackSmall() {
    small.capture(ofSmall);
    small.restore(ofSmall);
  }

  private static World survivorsOf(int count) {
    World world = Features.world(count);
    List<Entity> all = world.entities();
    all.stream().skip(1).forEach(child -> world.relate(child, new Features.ChildOf(), all.get(0)));
    world.update();
    all.stream().skip(SURVIVORS).forEach(world::despawn);
    world.update();
    return world;
  }
}
