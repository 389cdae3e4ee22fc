package dev.lanes.ecs.base;

/**
 * The {@code long} that says all that a lookup needs of a slot: its generation in the high half, as
 * in a handle, and below that its table and its row. So a lookup misses the cache once. A table or
 * a row that is too high to fit is <i>far</i>, and both are then in a second array, which most
 * worlds never make.
 */
public final class SlotKeys {
  /** In place of the table of a slot that is far. */
  private static final int FAR = -3;

  private static final int ROW_BITS = 21;
  private static final int ROWS = 1 << ROW_BITS;
  private static final int TABLES = 1 << (Integer.SIZE - 1 - ROW_BITS);
  private static final long GENERATION_BITS = -1L << Integer.SIZE;

  private SlotKeys() {}

  public static boolean fits(int table, int row) {
    return table < TABLES && row < ROWS;
  }

  /** Returns a key with the generation of another, or of a handle. The table may be negative. */
  public static long at(long generationOf, int table, int row) {
    return (generationOf & GENERATION_BITS) | Integer.toUnsignedLong(table << ROW_BITS | row);
  }

  /** Writes a place that doesn't fit, and returns the slot's new key. */
  public static long farAt(long key, long[] far, int slot, int table, int row) {
    far[slot] = (long) table << Integer.SIZE | row;
    return at(key, FAR, 0);
  }

  public static boolean isFar(long key) {
    return nearTable(key) == FAR;
  }

  public static long handle(long key, int slot) {
    return (key & GENERATION_BITS) | Integer.toUnsignedLong(slot);
  }

  public static boolean isOf(long key, long entity) {
    // As ints: HotSpot keeps more state, and writes more code, for a comparison of longs.
    return Handles.generation(key) == Handles.generation(entity);
  }

  /** Returns the row if the key is of this entity in a table that {@link #fits}, or else -1. */
  public static int rowIn(long key, long entity, int table) {
    long rest = key ^ at(entity, table, 0);
    return rest >>> ROW_BITS == 0 ? (int) rest : -1;
  }

  public static int table(long key, long[] far, int slot) {
    return isFar(key) ? (int) (far[slot] >> Integer.SIZE) : nearTable(key);
  }

  /** Returns a key's table, or a negative number if it has none or is far. */
  public static int nearTable(long key) {
    return (int) key >> ROW_BITS;
  }

  public static int row(long key, long[] far, int slot) {
    return isFar(key) ? (int) far[slot] : nearRow(key);
  }

  /** Returns the row of a key that is not far. */
  public static int nearRow(long key) {
    return (int) key & (ROWS - 1);
  }
}
