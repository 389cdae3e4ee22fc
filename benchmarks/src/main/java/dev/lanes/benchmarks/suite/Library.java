package dev.lanes.benchmarks.suite;

import java.util.List;

/** What the workloads are written in. */
public enum Library {
  /** Lanes, with plain Java in its systems, in a JVM that has the Vector API. */
  LANES,
  /** The same source, in a JVM without it. */
  LANES_SCALAR,
  /** Lanes, with {@code Branchless} for each {@code if}, in a JVM without it. */
  LANES_BRANCHLESS,
  /**
   * One array for each scalar, written by hand, with {@code Branchless} where Lanes has that form.
   */
  ARRAYS,
  /** The same arrays, in loops written by hand with the Vector API. */
  VECTORS,
  /** artemis-odb. */
  ARTEMIS,
  /** Dominion. */
  DOMINION,
  /** Ashley. */
  ASHLEY,
  /** Fleks. */
  FLEKS;

  static final String VECTOR_MODULE = "jdk.incubator.vector";
  static final String ADD_VECTOR_MODULE = "--add-modules=" + VECTOR_MODULE;

  /** Returns what a JVM that measures it needs. */
  public List<String> jvmArguments() {
    return needsVectorModule() ? List.of(ADD_VECTOR_MODULE) : List.of();
  }

  /** Returns whether the workload is written in it. */
  public boolean runs(Workload workload) {
    return switch (this) {
      case LANES_BRANCHLESS -> workload.hasBranchlessForm();
      case VECTORS -> workload.hasVectorForm();
      default -> true;
    };
  }

  /** Returns a simulation that has no entities yet. */
  public Simulation create(Workload workload, int entities) {
    if (!runs(workload)) {
      throw new IllegalArgumentException(workload + " is not written in " + this + ".");
    }
    return workload.isSkirmish() ? skirmish(workload, entities) : movers(workload, entities);
  }

  boolean isLanes() {
    return this == LANES || this == LANES_SCALAR || this == LANES_BRANCHLESS;
  }

  boolean needsVectorModule() {
    return this == LANES || this == VECTORS;
  }

  private Skirmish skirmish(Workload workload, int entities) {
    return switch (this) {
      case LANES, LANES_SCALAR, LANES_BRANCHLESS -> new LanesSkirmish(workload, entities);
      case ARRAYS -> new ArraySkirmish(workload, entities);
      case VECTORS -> new VectorSkirmish(workload, entities);
      case ARTEMIS -> new ArtemisSkirmish(workload, entities);
      case DOMINION -> new DominionSkirmish(workload, entities);
      case ASHLEY -> new AshleySkirmish(workload, entities);
      case FLEKS -> new FleksSkirmish(workload, entities);
    };
  }

  private MoverSimulation movers(Workload workload, int entities) {
    return switch (this) {
      case LANES, LANES_SCALAR -> new LanesSimulation(workload, entities, false);
      case LANES_BRANCHLESS -> new LanesSimulation(workload, entities, true);
      case ARRAYS -> new ArraySimulation(workload, entities);
      case VECTORS -> new VectorSimulation(workload, entities);
      case ARTEMIS -> new ArtemisSimulation(workload, entities);
      case DOMINION -> new DominionSimulation(workload, entities);
      case ASHLEY -> new AshleySimulation(workload, entities);
      case FLEKS -> new FleksSimulation(workload, entities);
    };
  }
}
