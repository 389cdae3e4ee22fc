package dev.lanes.benchmarks.suite;

/**
 * One library's run of a workload. An entity's <i>seat</i> is its place in the array of handles.
 */
public abstract class Simulation {
  /** How many random picks it takes for no cache or branch predictor to learn them. */
  static final int LEAST_PICKS = 100_000;

  final Workload workload;
  final int entities;

  /** A field, so that the JIT cannot fold it. */
  float dt = 0.016f;

  Simulation(Workload workload, int entities) {
    if (entities % 200 != 0) {
      throw new IllegalArgumentException(
          "0.5% of " + entities + " is no whole number. Use a multiple of 200.");
    }
    this.workload = workload;
    this.entities = entities;
  }

  /** Spawns every entity with what the workload needs, and keeps its handle. */
  public abstract Simulation populate();

  /** Runs one frame. */
  public abstract void frame();

  /** Lets go of any threads. */
  public void close() {}

  /** Spawns an entity for each seat. */
  abstract void spawnAll();

  /** Makes structural changes take effect. */
  abstract void flush();

  /** Returns all that a frame can change in an entity. */
  abstract float[] describe(int seat);
}
