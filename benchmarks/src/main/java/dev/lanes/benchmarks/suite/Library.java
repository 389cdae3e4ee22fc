package dev.lanes.benchmarks.suite;

/** What the workloads are written in. */
public enum Library {
  /** Lanes, with {@code Branchless} in the systems that decide. */
  LANES,
  /** Lanes, with {@code if} in them. */
  LANES_IF,
  /** One array for each scalar, written by hand, with {@code Branchless} too. */
  ARRAYS,
  /** artemis-odb. */
  ARTEMIS,
  /** Dominion. */
  DOMINION,
  /** Ashley. */
  ASHLEY,
  /** Fleks. */
  FLEKS;

  /** Returns a simulation that has no entities yet. */
  public Simulation create(Workload workload, int entities) {
    return switch (this) {
      case LANES -> new LanesSimulation(workload, entities, true);
      case LANES_IF -> new LanesSimulation(workload, entities, false);
      case ARRAYS -> new ArraySimulation(workload, entities);
      case ARTEMIS -> new ArtemisSimulation(workload, entities);
      case DOMINION -> new DominionSimulation(workload, entities);
      case ASHLEY -> new AshleySimulation(workload, entities);
      case FLEKS -> new FleksSimulation(workload, entities);
    };
  }
}
