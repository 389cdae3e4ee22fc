package dev.lanes.benchmarks;

import dev.lanes.ecs.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A heavy and a tiny system, each serial and parallel. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class ParallelBenchmark extends Settings {
  @Param({"1000", "10000"})
  int entities;

  /** A field, so that the JIT cannot fold it. */
  float dt = 0.016f;

  private World world;

  /** Fills the world. */
  @Setup
  public void populate() {
    world = Features.world(entities);
  }

  /** Twenty sines for each entity. */
  @Benchmark
  public void heavySerial() {
    FeaturesSystems.heavy(world);
  }

  /** The same, marked parallel. */
  @Benchmark
  public void heavyParallel() {
    FeaturesSystems.heavyInParallel(world);
  }

  /** {@code position += velocity * dt}. */
  @Benchmark
  public void tinySerial() {
    FeaturesSystems.tiny(world, dt);
  }

  /** The same, marked parallel. */
  @Benchmark
  public void tinyParallel() {
    FeaturesSystems.tinyInParallel(world, dt);
  }
}
