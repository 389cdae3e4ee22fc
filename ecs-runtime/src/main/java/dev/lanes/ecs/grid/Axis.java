package dev.lanes.ecs.grid;

/**
 * One dimension of a grid. Its cells start at the lowest point, and wrap round if the points spread
 * over more than it has, so a far point costs no memory.
 */
final class Axis {
  private final double cellsPerUnit;

  /** The points as they were given, and in the order of their cells. */
  double[] given = {};

  double[] sorted = {};

  double low;
  double high;

  /** A power of two. */
  int cells = 1;

  Axis(double cellSize) {
    cellsPerUnit = 1 / cellSize;
  }

  /** Returns the cell before it wraps, which never falls as the coordinate rises. */
  long cell(double coordinate) {
    return (long) ((coordinate - low) * cellsPerUnit);
  }

  /** Returns the first cell that a search from here up must look at, before it wraps. */
  long firstCell(double from) {
    return from > low ? cell(from) : 0;
  }

  /** Returns how many cells that search must look at, which is each at most once. */
  int span(long first, double from, double to) {
    if (!(to >= low && from <= high && from <= to)) {
      return 0;
    }
    return (int) Math.min(cell(to < high ? to : high) - first, cells - 1) + 1;
  }

  void fitCells(int most) {
    cells = Integer.highestOneBit((int) Math.min(cell(high), most - 1) * 2 | 1);
  }

  double distanceTo(double coordinate) {
    return Math.max(0, Math.max(low - coordinate, coordinate - high));
  }
}
