package dev.lanes.ecs.simd;

/** A kernel's generated class. */
public interface Code {
  /** Loads it, and returns how many rows it takes at once; or 0 if it is out of date. */
  int load();

  /** Runs it on scratch rows, stopping at a block in which more than the tolerance escape. */
  int exercise(int end, int tolerance);
}
