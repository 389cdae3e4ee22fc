package dev.lanes.ecs.grid;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import java.util.Arrays;

/**
 * Points sorted by cell, and within a cell by slot, so that their order depends only on where they
 * are. Any number of threads may search it between builds.
 */
public final class Grid {
  private static final int CELLS_PER_POINT = 4;
  private static final int MAX_CELLS = 1 << 28;

  /** Widens a search's cells by more than the test of a distance can round. */
  private static final double MARGIN = 1 + 1e-9;

  private final double cellSize;
  private final boolean hasDepth;
  private final Axis[] axes;
  private final Axis x;
  private final Axis y;
  private final Axis z;
  private long[] givenIds = {};
  private long[] ids = {};
  private int[] cellOfGiven = {};
  private int[] givenOfSlot = {};
  private long[] usedSlots = {};

  /** Where each cell's points start, and then where the last one's end. */
  private int[] starts = {0, 0, 0};

  private int size;

  public Grid(double cellSize, int dimensions) {
    this.cellSize = cellSize;
    hasDepth = dimensions == 3;
    x = new Axis(cellSize);
    y = new Axis(cellSize);
    z = new Axis(cellSize);
    axes = hasDepth ? new Axis[] {x, y, z} : new Axis[] {x, y};
  }

  /** Makes room for the points of the next build, and returns where their handles go. */
  public long[] reserve(int count) {
    if (count > ids.length) {
      int capacity = Capacity.grown(ids.length, count, Handles.MAX_SLOTS);
      for (Axis axis : axes) {
        axis.given = new double[capacity];
        axis.sorted = new double[capacity];
      }
      cellOfGiven = new int[capacity];
      givenIds = new long[capacity];
      ids = new long[capacity];
    }
    size = 0;
    return givenIds;
  }

  /** Returns where one coordinate of the next build's points goes. */
  public double[] input(int axis) {
    return axes[axis].given;
  }

  /** Sorts the first points given. It leaves out any with a coordinate that is not finite. */
  public void build(int count, int slots) {
    int kept = findBounds(count) ? count : dropUnbounded(count);
    int cells = fitCells(kept);
    if (starts.length < cells + 2) {
      starts = new int[cells + 2];
    }
    if (givenOfSlot.length < slots) {
      givenOfSlot = new int[Capacity.grown(givenOfSlot.length, slots, Handles.MAX_SLOTS)];
      usedSlots = new long[(givenOfSlot.length >>> 6) + 1];
    }
    countByCell(kept, cells);
    place(slots);
    size = kept;
  }

  public int size() {
    return size;
  }

  public long id(int position) {
    return ids[position];
  }

  public double coordinate(int axis, int position) {
    return axis == 2 && !hasDepth ? 0 : axes[axis].sorted[position];
  }

  /** Finds the points from a position on that are at most so far from a centre. */
  public void within(double cx, double cy, double cz, double radius, int fromPosition, Hits hits) {
    double reach = radius * MARGIN;
    hits.size = 0;
    long firstX = x.firstCell(cx - reach);
    long firstY = y.firstCell(cy - reach);
    long firstZ = hasDepth ? z.firstCell(cz - reach) : 0;
    int columns = x.span(firstX, cx - reach, cx + reach);
    int rows = y.span(firstY, cy - reach, cy + reach);
    int layers = hasDepth ? z.span(firstZ, cz - reach, cz + reach) : 1;
    int column = (int) firstX & (x.cells - 1);
    int unwrapped = Math.min(columns, x.cells - column);
    for (int layer = 0; layer < layers && size > 0; layer++) {
      for (int row = 0; row < rows; row++) {
        int line = line(firstY + row, firstZ + layer);
        keepNear(
            Math.max(fromPosition, starts[line + column]),
            starts[line + column + unwrapped],
            cx,
            cy,
            cz,
            radius * radius,
            hits);
        if (unwrapped < columns) {
          keepNear(
              Math.max(fromPosition, starts[line]),
              starts[line + columns - unwrapped],
              cx,
              cy,
              cz,
              radius * radius,
              hits);
        }
      }
    }
  }

  /** Finds the points in a box, its faces included. */
  public void inBox(double x0, double y0, double z0, double x1, double y1, double z1, Hits hits) {
    hits.size = 0;
    long firstX = x.firstCell(x0);
    long firstY = y.firstCell(y0);
    long firstZ = hasDepth ? z.firstCell(z0) : 0;
    int columns = x.span(firstX, x0, x1);
    int rows = y.span(firstY, y0, y1);
    int layers = hasDepth ? z.span(firstZ, z0, z1) : 1;
    for (int line = 0; line < layers * rows && size > 0; line++) {
      int start = line(firstY + line % rows, firstZ + line / rows);
      for (int column = 0; column < columns; column++) {
        int cell = start + ((int) (firstX + column) & (x.cells - 1));
        for (int at = starts[cell]; at < starts[cell + 1]; at++) {
          if (isBetween(x, at, x0, x1)
              && isBetween(y, at, y0, y1)
              && (!hasDepth || isBetween(z, at, z0, z1))) {
            hits.withRoom(1)[hits.size++] = at;
          }
        }
      }
    }
  }

  /**
   * Returns the handle of the nearest point within a distance, or 0. A tie goes to the lower slot.
   */
  public long nearest(double cx, double cy, double cz, double limit, long except, Hits hits) {
    double gap =
        Math.max(Math.max(x.distanceTo(cx), y.distanceTo(cy)), hasDepth ? z.distanceTo(cz) : 0);
    // A search that is this wide looks at every cell, so it may as well be the last.
    double widest = gap + cellSize * Math.max(x.cells, Math.max(y.cells, z.cells));
    for (double step = cellSize / 2; ; step *= 2) {
      double radius = gap + step < Math.min(limit, widest) ? gap + step : limit;
      within(cx, cy, cz, radius, 0, hits);
      long nearest = nearestOf(hits, cx, cy, cz, except);
      if (nearest != 0 || !(radius < limit)) {
        return nearest;
      }
    }
  }

  private long nearestOf(Hits hits, double cx, double cy, double cz, long except) {
    long nearest = 0;
    double least = 0;
    for (int hit = 0; hit < hits.size; hit++) {
      int at = hits.positions[hit];
      double squared = squaredDistance(at, cx, cy, cz);
      if (ids[at] != except
          && (nearest == 0
              || squared < least
              || (squared == least && Handles.index(ids[at]) < Handles.index(nearest)))) {
        nearest = ids[at];
        least = squared;
      }
    }
    return nearest;
  }

  private void keepNear(
      int from, int to, double cx, double cy, double cz, double squared, Hits hits) {
    if (from < to) {
      int[] positions = hits.withRoom(to - from);
      int kept = hits.size;
      // With no branch, since no processor can guess which points are near.
      for (int at = from; at < to; at++) {
        positions[kept] = at;
        kept += squaredDistance(at, cx, cy, cz) <= squared ? 1 : 0;
      }
      hits.size = kept;
    }
  }

  private double squaredDistance(int at, double cx, double cy, double cz) {
    double dx = x.sorted[at] - cx;
    double dy = y.sorted[at] - cy;
    if (!hasDepth) {
      return dx * dx + dy * dy;
    }
    double dz = z.sorted[at] - cz;
    return dx * dx + dy * dy + dz * dz;
  }

  private static boolean isBetween(Axis axis, int at, double from, double to) {
    return axis.sorted[at] >= from && axis.sorted[at] <= to;
  }

  /** Returns the first cell of a row. */
  private int line(long row, long layer) {
    return (((int) layer & (z.cells - 1)) * y.cells + ((int) row & (y.cells - 1))) * x.cells;
  }

  /** Returns whether every coordinate is finite. */
  private boolean findBounds(int count) {
    boolean isFinite = true;
    for (Axis axis : axes) {
      double[] given = axis.given;
      double low = count == 0 ? 0 : given[0];
      double high = low;
      for (int i = 0; i < count; i++) {
        double value = given[i];
        // Seldom true, and true of NaN.
        if (!(value >= low && value <= high)) {
          low = Math.min(low, value);
          high = Math.max(high, value);
        }
      }
      axis.low = low;
      axis.high = high;
      isFinite &= Double.isFinite(low) && Double.isFinite(high);
    }
    return isFinite;
  }

  private int dropUnbounded(int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      boolean isFinite = true;
      for (Axis axis : axes) {
        isFinite &= Double.isFinite(axis.given[i]);
        axis.given[kept] = axis.given[i];
      }
      givenIds[kept] = givenIds[i];
      kept += isFinite ? 1 : 0;
    }
    findBounds(kept);
    return kept;
  }

  private int fitCells(int count) {
    int most = (int) Math.min(MAX_CELLS, CELLS_PER_POINT * (count + 1L));
    for (Axis axis : axes) {
      axis.fitCells(most);
    }
    while ((double) x.cells * y.cells * z.cells > most) {
      Axis longest = x.cells > y.cells ? x : y;
      longest = z.cells >= longest.cells ? z : longest;
      longest.cells /= 2;
    }
    return x.cells * y.cells * z.cells;
  }

  /** Leaves the start of each cell one place late, where {@link #place} moves it on to its end. */
  private void countByCell(int count, int cells) {
    Arrays.fill(starts, 0, cells + 2, 0);
    for (int i = 0; i < count; i++) {
      int cell =
          line(y.cell(y.given[i]), hasDepth ? z.cell(z.given[i]) : 0)
              + ((int) x.cell(x.given[i]) & (x.cells - 1));
      cellOfGiven[i] = cell;
      starts[cell + 2]++;
      int slot = Handles.index(givenIds[i]);
      givenOfSlot[slot] = i;
      usedSlots[slot >>> 6] |= 1L << slot;
    }
    for (int cell = 2, sum = 0; cell < cells + 2; cell++) {
      sum += starts[cell];
      starts[cell] = sum;
    }
  }

  private void place(int slots) {
    for (int word = 0; word < (slots + 63L) >>> 6; word++) {
      for (long bits = usedSlots[word]; bits != 0; bits &= bits - 1) {
        int given = givenOfSlot[word << 6 | Long.numberOfTrailingZeros(bits)];
        int at = starts[cellOfGiven[given] + 1]++;
        ids[at] = givenIds[given];
        x.sorted[at] = x.given[given];
        y.sorted[at] = y.given[given];
        if (hasDepth) {
          z.sorted[at] = z.given[given];
        }
      }
      usedSlots[word] = 0;
    }
  }
}
