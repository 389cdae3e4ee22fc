package dev.lanes.benchmarks.suite;

import dev.lanes.benchmarks.Settings;
import dev.lanes.benchmarks.WarmUp;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One frame of a workload. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class FrameBenchmark extends Settings {
  @Param Workload workload;
  @Param Library library;

  @Param({"1000", "10000", "1000000"})
  int entities;

  private Simulation simulation;

  /** Fills the world. For Lanes, that is in a JVM where it has already run other systems. */
  @Setup
  public void populate() {
    if (library == Library.LANES || library == Library.LANES_IF) {
      WarmUp.runOtherSystems();
    }
    simulation = library.create(workload, entities).populate();
    // A game's data has been through collections; this settles every library's the same way.
    System.gc();
  }

  /** Runs it. */
  @Benchmark
  public void frame() {
    simulation.frame();
  }
}
