package dev.lanes.benchmarks.suite;

import dev.lanes.benchmarks.Settings;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Spawning moving entities into an empty world and keeping their handles. Making the world is not
 * timed.
 */
@BenchmarkMode(Mode.SingleShotTime) // Dominion can make only 1,024 worlds in one JVM.
@Warmup(iterations = 20)
@Measurement(iterations = 20)
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class BulkSpawnBenchmark extends Settings {
  @Param({"LANES", "ARRAYS", "ARTEMIS", "DOMINION", "ASHLEY", "FLEKS"})
  Library library;

  @Param({"1000", "10000", "1000000"})
  int entities;

  private Simulation simulation;

  /** Makes the world. */
  @Setup(Level.Iteration)
  public void create() {
    simulation = library.create(Workload.MOVE, entities);
  }

  /** Lets go of it. */
  @TearDown(Level.Iteration)
  public void close() {
    simulation.close();
  }

  /** Fills it. */
  @Benchmark
  public Simulation spawn() {
    return simulation.populate();
  }
}
