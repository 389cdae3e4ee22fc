package dev.lanes.ecs.spi;

/** Where a component's columns are within its row of a fixed world. */
public final class RowLayout {
  private final long hash;
  private final int stride;
  private final int[] offsets;

  /** Takes a hash of the row's meaning, its bytes, and the offset of each column. */
  public RowLayout(long hash, int stride, int... offsets) {
    this.hash = hash;
    this.stride = stride;
    this.offsets = offsets.clone();
  }

  /** Returns the hash, by which a schema knows that it was compiled against this layout. */
  public long hash() {
    return hash;
  }

  /** Returns the bytes of a row, padding included. */
  public int stride() {
    return stride;
  }

  /** Returns where a column starts in a row. */
  public int offset(int column) {
    return offsets[column];
  }
}
