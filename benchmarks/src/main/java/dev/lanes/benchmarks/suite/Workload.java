package dev.lanes.benchmarks.suite;

/** What one frame does, and what its entities have besides a position and a velocity. */
public enum Workload {
  MOVE,
  PHYSICS,
  BOUNCE,
  AI,
  RANDOM,
  CHURN,
  MIXED,
  MIGRATE,
  CHURN_ALONE,
  MIGRATE_ALONE,
  ARCHETYPES,
  LARGE_BODY,
  STEER,
  STATES,
  COUNTDOWN,
  AIM,
  VISIT,
  EFFECTS;

  /** Returns whether it is one of a game's ordinary systems, over entities of eight components. */
  public boolean isSkirmish() {
    return switch (this) {
      case STEER, STATES, COUNTDOWN, AIM, VISIT, EFFECTS -> true;
      default -> false;
    };
  }

  /** Returns whether half of the entities have an acceleration. */
  boolean accelerates() {
    return this == PHYSICS || this == BOUNCE || this == MIXED;
  }

  /** Returns whether it also has a form with {@code Branchless}. */
  boolean hasBranchlessForm() {
    return this == BOUNCE || this == AI || this == MIXED;
  }

  /** Returns whether it also has a form that is written with the Vector API. */
  boolean hasVectorForm() {
    return this == BOUNCE || this == AI || this == STEER || this == STATES || this == COUNTDOWN;
  }

  boolean hasHealth() {
    return this == AI || this == RANDOM || this == MIXED;
  }

  boolean hasOnlyMovers() {
    return !accelerates() && !hasHealth() && this != ARCHETYPES;
  }
}
