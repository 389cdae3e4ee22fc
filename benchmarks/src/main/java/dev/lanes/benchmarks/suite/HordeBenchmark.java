package dev.lanes.benchmarks.suite;

import dev.lanes.benchmarks.Settings;
import dev.lanes.ecs.Kernels;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A whole tick of the horde demo. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class HordeBenchmark extends Settings {
  /** By then the horde has gathered, and dies as fast as it will. */
  private static final int FIRST_TICKS = 1200;

  @Param({"LANES", "ARTEMIS", "FLEKS"})
  Library library;

  @Param("20000")
  int entities;

  private HordeGame game;

  @Setup
  public void populate() {
    game = HordeGame.of(library, entities);
    for (int tick = 0; tick < FIRST_TICKS; tick++) {
      game.tick();
    }
    if (library == Library.LANES) {
      Kernels.warmUp();
    }
    System.gc();
  }

  @Benchmark
  @Fork(jvmArgsAppend = Library.ADD_VECTOR_MODULE)
  public void tick() {
    game.tick();
  }
}
