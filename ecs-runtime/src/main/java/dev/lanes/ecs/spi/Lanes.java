package dev.lanes.ecs.spi;

/** The arrays behind one generated pool. The runtime allocates them and moves their rows. */
public interface Lanes extends Rows {
  /**
   * Returns the storage of a column, which is a field other than a nested record, numbered depth
   * first. It is one array for a scalar or for {@code ROWS}, and otherwise an array of lanes.
   */
  Object column(int column);

  /** Returns a bit for each row of a tracked component, which its setters set. */
  long[] writtenRows();

  /** Says that an indexed field of a row has been written. */
  void reindex(int row);
}
