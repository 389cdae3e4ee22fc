package dev.lanes.ecs.processor.kernel;

/** Takes the rows whose block the user's method must run. */
interface Escapes {
  /** Escapes the rows that are set, of those that have come this far. */
  void where(Term mask);
}
