package dev.lanes.ecs.spi;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.Commands;

/** Some rows of one archetype, for a generated loop. */
public interface Batch {

  /** Returns the archetype. */
  Archetype archetype();

  /** Returns the first row, or for a system that filters rows the first index in {@link #rows}. */
  int from();

  /** Returns the end that goes with {@link #from}, exclusive. */
  int to();

  /** Returns the rows that pass the system's filter. The array is shared: don't write. */
  int[] rows();

  /** Returns how many {@link #rows} there are, or 0 if they are too scattered for a kernel. */
  int gatedRows();

  /** Returns, by row, whether each is among {@link #rows}. The array is shared: don't write. */
  boolean[] gate();

  /** Returns the first row that {@link #gate} speaks of. */
  int gateFrom();

  /** Returns the end that goes with {@link #gateFrom}, exclusive. */
  int gateTo();

  /**
   * Returns where this thread keeps the loop's refs, by the place of each among so many parameters.
   */
  Object[] refs(int parameters);

  /** Returns the commands for these rows. */
  Commands commands();
}
