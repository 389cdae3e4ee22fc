package dev.lanes.benchmarks.suite;

import dev.lanes.benchmarks.Settings;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Spawning moving entities into an empty world and keeping their handles. Making the world is not
 * timed.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class BulkSpawnBenchmark extends Settings {
  @Param({"LANES", "ARRAYS", "ARTEMIS", "DOMINION", "ASHLEY"})
  Library library;

  @Param({"1000", "10000", "1000000"})
  int entities;

  private Simulation simulation;

  /** Makes the world. */
  @Setup(Level.Invocation)
  public void create() {
    simulation = library.create(Workload.MOVE, entities);
  }

  /** Lets go of it. */
  @TearDown(Level.Invocation)
  public void close() {
    simulation.close();
  }

  /** Fills it. */
  @Benchmark
  public Simulation spawn() {
    return simulation.populate();
  }
}
