package dev.lanes.ecs.simd;

/** A kernel's generated class. */
public interface Code {
  /** Loads it, and returns how many rows it takes at once; or 0 if it is out of date. */
  int load();

  /**
   * Runs it on scratch rows, taking each block for one with an escape, or each for one with none.
   */
  int exercise(int end, boolean escapes);
}
