package dev.lanes.ecs.spi;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.simd.Code;
import dev.lanes.ecs.simd.Fingerprints;
import dev.lanes.ecs.simd.Pilot;
import dev.lanes.ecs.simd.Pilots;
import dev.lanes.ecs.tables.Table;

/**
 * Stands for the SIMD form of one row loop, which is a class of its own that only these methods and
 * a chosen loop may touch: without the vector module it cannot be loaded.
 */
public abstract class Kernel {

  private final Pilot pilot;

  @SuppressWarnings("ThreadLocalUsage") // each kernel is itself in a static field
  private final ThreadLocal<Object[]> scratch = new ThreadLocal<>();

  /** For generated code. */
  @SuppressWarnings("this-escape") // called only once a loop has begun
  protected Kernel(String system) {
    pilot =
        new Pilot(
            system,
            new Code() {
              @Override
              public int load() {
                return isCurrent() ? blockRows() : 0;
              }

              @Override
              public int exercise(int end, boolean escapes) {
                return Kernel.this.exercise(end, escapes ? -1 : 1);
              }
            });
  }

  /** Returns whether the types that it was compiled against are still the same. */
  protected abstract boolean isCurrent();

  /** Returns how many rows it takes at once on this processor. */
  protected abstract int blockRows();

  /**
   * Runs it on the first of 1,024 scratch rows, and returns where it stopped.
   *
   * @param tolerance 0 to stop at a block with an escape, as on real rows; 1 to pass any block; -1
   *     to stop at any, if it has escapes at all
   */
  protected abstract int exercise(int end, int tolerance);

  /** Returns new arrays for what it reads of other entities. */
  protected Object[] newScratch() {
    return new Object[0];
  }

  /** Returns this thread's such arrays. They hold nothing of use once a user's method has run. */
  public final Object[] scratch() {
    Object[] arrays = scratch.get();
    if (arrays == null) {
      arrays = newScratch();
      scratch.set(arrays);
    }
    return arrays;
  }

  /** Returns whether a component's lanes have this fingerprint. */
  public static boolean matches(ComponentBinding<?, ?> component, int fingerprint) {
    return Fingerprints.of(component) == fingerprint;
  }

  /** Returns whether an enum's constants have this fingerprint. */
  public static boolean matches(Enum<?>[] constants, int fingerprint) {
    return Fingerprints.of(constants) == fingerprint;
  }

  /** Returns the vector module, for a kernel in a named module to read. */
  public static Module vectorModule() {
    return Pilots.vectorModule().orElseThrow();
  }

  /** Returns whether this JVM casts masks to any size or to bits, and floats to ints, unboxed. */
  public static boolean isRecentJdk() {
    return Runtime.version().feature() >= 21;
  }

  /** Returns the bits that a tracked component's setters set in an archetype. */
  public static long[] writtenRows(ComponentBinding<?, ?> component, Archetype archetype) {
    return ((Table) archetype).writtenRows(component);
  }

  /** Chooses how to run some rows. Returns a turn, which is negative for the kernel. */
  public final long begin(int rows) {
    return pilot.begin(rows);
  }

  /** Ends a turn whose rows have all run. */
  public final void end(long turn, int rows) {
    pilot.end(turn, rows);
  }

  /** Returns the end of the block at which the kernel stopped. */
  public final int blockEnd(int row, int end) {
    return row + Math.min(pilot.blockRows(), end - row);
  }
}
