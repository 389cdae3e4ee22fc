package dev.lanes.benchmarks.suite;

import dev.lanes.benchmarks.Settings;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The checksum of entities of eight components. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class ChecksumBenchmark extends Settings {
  @Param("22600")
  int entities;

  private LanesSkirmish skirmish;

  /** Fills the world. */
  @Setup
  public void populate() {
    skirmish = new LanesSkirmish(Workload.AIM, entities);
    skirmish.spawnAll();
    skirmish.flush();
  }

  /** Of the whole world. */
  @Benchmark
  public long checksum() {
    return skirmish.checksum();
  }
}
