package dev.lanes.ecs.grid;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import java.util.Arrays;

/**
 * Points sorted into buckets by their cells. The cells of a row have buckets that follow each
 * other, and rows start far apart and wrap round, so space needs no bounds. A bucket is in the
 * order of its points' slots, so no answer depends on the order in which they were given. Any
 * number of threads may search it between builds.
 */
public final class Grid {
  /** Adding this rounds a number, and leaves it in the low bits of the sum. */
  private static final double ROUNDER = 0x1.8p52;

  /** That holds only so many cells from the origin. A search beyond them looks at every point. */
  private static final double FARTHEST_CELL = 0x1p50;

  /** Widens a search's cells by more than the test of a distance can round. */
  private static final double MARGIN = 1 + 1e-9;

  private static final int MAX_BUCKETS = 1 << 28;

  /** Among so many buckets, no two rows of a search that spans so few cells have one in common. */
  private static final int ROOMY_BUCKETS = 1 << 12;

  private static final int SMALL_SPAN = 4;
  private static final int BLOCK_SHIFT = 6;

  /** A run of buckets seldom has more points, and so many are copied with no loop. */
  private static final int SHORT_RUN = 8;

  private final double cellSize;
  private final double cellsPerUnit;
  private final boolean hasDepth;
  private double[] xs = {};
  private double[] ys = {};
  private double[] zs = {};
  private int[] slots = {};

  /**
   * The points by bucket. Those that are not finite come last, in a bucket that no search reaches.
   */
  private int[] sorted = new int[SHORT_RUN];

  /** During a build, each slot's bucket plus 1 in the high half and its point in the low; or 0. */
  private long[] ofSlot = {};

  /**
   * Which blocks of slots have a point. A bit for each slot would make each write wait for the
   * last.
   */
  private boolean[] usedBlocks = {};

  private int[] starts = new int[4];

  private int mask;
  private int rowStep;
  private int layerStep;

  public Grid(double cellSize, int dimensions) {
    this.cellSize = cellSize;
    cellsPerUnit = 1 / cellSize;
    hasDepth = dimensions == 3;
  }

  /** Makes room for the points of the next build, and returns where their slots go. */
  public int[] reserve(int count) {
    if (count > slots.length) {
      int capacity = Capacity.grown(slots.length, count, Handles.MAX_SLOTS);
      xs = new double[capacity];
      ys = new double[capacity];
      zs = new double[hasDepth ? capacity : 0];

      sorted = new int[capacity + SHORT_RUN];
      slots = new int[capacity];
    }
    return slots;
  }

  /** Returns one coordinate of each point, which is also where those of the next build go. */
  public double[] coordinates(int axis) {
    return axis == 0 ? xs : axis == 1 ? ys : zs;
  }

  public double coordinate(int axis, int point) {
    return axis == 2 && !hasDepth ? 0 : coordinates(axis)[point];
  }

  public int slot(int point) {
    return slots[point];
  }

  public void build(int count, int slotCount) {
    if (ofSlot.length < slotCount) {
      int capacity = Capacity.grown(ofSlot.length, slotCount, Handles.MAX_SLOTS);
      usedBlocks = new boolean[(capacity >>> BLOCK_SHIFT) + 1];
      ofSlot = new long[capacity];
    }
    int size = Math.min(MAX_BUCKETS / 2, Integer.highestOneBit(count | 1)) * 2;
    mask = size - 1;
    // Irrational shares of the table, so that near rows and layers stay far apart in it.
    rowStep = (int) (size * (hasDepth ? 0.7548776662 : 0.6180339887));
    layerStep = (int) (size * 0.5698402910);
    if (starts.length < size + 3) {
      starts = new int[size + 3];
    }
    Arrays.fill(starts, 0, size + 3, 0);
    // Each bucket's start is one place late, until placing its points moves that on to its end.
    countByBucket(count, starts);
    for (int bucket = 2, sum = 0; bucket < size + 3; bucket++) {
      sum += starts[bucket];
      starts[bucket] = sum;
    }
    place(ofSlot, starts, sorted);
  }

  /** Finds the points that are at most so far from a centre. */
  public void within(double x, double y, double z, double radius, Hits hits) {
    double reach = radius * MARGIN;
    search(
        x - reach,
        y - reach,
        z - reach,
        x + reach,
        y + reach,
        z + reach,
        x,
        y,
        z,
        radius * radius,
        hits);
    hits.dropFailing();
  }

  /** Finds the points in a box, its faces included. */
  public void inBox(double x0, double y0, double z0, double x1, double y1, double z1, Hits hits) {
    search(x0, y0, z0, x1, y1, z1, 0, 0, 0, Double.POSITIVE_INFINITY, hits);
    int kept = 0;
    for (int hit = 0; hit < hits.size; hit++) {
      int point = hits.point(hit);
      boolean isInside =
          xs[point] >= x0
              && xs[point] <= x1
              && ys[point] >= y0
              && ys[point] <= y1
              && (!hasDepth || (zs[point] >= z0 && zs[point] <= z1));
      hits.points[kept] = point;
      kept += isInside ? 1 : 0;
    }
    hits.size = kept;
    hits.dropFailing();
  }

  /**
   * Returns the slot of the nearest point within a distance, or -1. A tie goes to the lower slot.
   */
  public int nearest(double x, double y, double z, double limit, int exceptSlot, Hits hits) {
    for (double step = cellSize / 2; ; step *= 2) {
      // A search of more cells than there are buckets looks at every point, so it is the last.
      double across = 2 * step * cellsPerUnit;
      double radius =
          step < limit && across * across * (hasDepth ? across : 1) <= mask ? step : limit;
      within(x, y, z, radius, hits);
      int nearest = nearestOf(hits, x, y, z, exceptSlot);
      if (nearest >= 0 || radius == limit) {
        return nearest;
      }
    }
  }

  private int nearestOf(Hits hits, double x, double y, double z, int exceptSlot) {
    int nearest = -1;
    double least = 0;
    for (int hit = 0; hit < hits.size; hit++) {
      int slot = slots[hits.point(hit)];
      double squared = squaredDistance(hits.point(hit), x, y, z);
      if (slot != exceptSlot
          && (nearest < 0 || squared < least || (squared == least && slot < nearest))) {
        nearest = slot;
        least = squared;
      }
    }
    return nearest;
  }

  /** Finds the points in the cells of a box that are near enough to a centre. */
  private void search(
      double x0,
      double y0,
      double z0,
      double x1,
      double y1,
      double z1,
      double x,
      double y,
      double z,
      double squared,
      Hits hits) {
    hits.size = 0;

    double columns = span(x0, x1);
    double rows = span(y0, y1);
    double layers = hasDepth ? span(z0, z1) : 1;
    if (!(columns * rows * layers <= mask)) {
      add(0, starts[mask + 1], hits);
      keepNear(x, y, z, squared, hits);
      return;
    }
    boolean mayShareBuckets =
        mask < ROOMY_BUCKETS - 1
            || columns > SMALL_SPAN
            || rows > SMALL_SPAN
            || layers > SMALL_SPAN;
    int corner = bucket(x0, y0, z0);
    for (int layer = 0; layer < (int) layers; layer++) {
      for (int row = 0; row < (int) rows; row++) {
        int first = (corner + row * rowStep + layer * layerStep) & mask;
        int end = first + (int) columns;
        int before = hits.size;
        add(starts[first], starts[Math.min(end, mask + 1)], hits);
        if (end > mask + 1) {
          add(0, starts[end & mask], hits);
        }
        if (mayShareBuckets) {
          keepRow(before, cell(y0) + row, cell(z0) + layer, hits);
        }
      }
    }
    keepNear(x, y, z, squared, hits);
  }

  /** Returns how many cells a range covers, at least one, or infinity if they cannot be told. */
  private double span(double from, double to) {
    double first = from * cellsPerUnit;
    double last = to * cellsPerUnit;
    return first >= -FARTHEST_CELL && first <= last && last <= FARTHEST_CELL
        ? (last + ROUNDER) - (first + ROUNDER) + 1
        : Double.POSITIVE_INFINITY;
  }

  private void add(int from, int to, Hits hits) {
    int[] found = hits.withRoom(to - from + SHORT_RUN);
    // No processor can guess where a short loop ends, so all the runs share the one that follows.
    if (to - from <= SHORT_RUN) {
      System.arraycopy(sorted, from, found, hits.size, SHORT_RUN);
    } else {
      System.arraycopy(sorted, from, found, hits.size, to - from);
    }
    hits.size += to - from;
  }

  private void keepNear(double x, double y, double z, double squared, Hits hits) {
    int[] found = hits.points;
    // Doubles from 0 on are in the order of their bits, with NaN last.
    long beyond = Double.doubleToRawLongBits(squared) + 1;
    int kept = 0;
    // An end mark in place of a count, since HotSpot would unroll so short a loop into three.
    found[hits.size] = -1;
    for (int hit = 0; found[hit] >= 0; hit++) {
      int point = found[hit];
      long bits = Double.doubleToRawLongBits(squaredDistance(point, x, y, z));
      // With no branch, since no processor can guess which points are near.
      found[kept] = point;
      kept += (int) (((bits & Long.MAX_VALUE) - beyond) >>> 63);
    }
    hits.size = kept;
  }

  /** Drops the latest hits that are of another row, which would be found twice. */
  private void keepRow(int first, int row, int layer, Hits hits) {
    int kept = first;
    for (int hit = first; hit < hits.size; hit++) {
      int point = hits.points[hit];
      if (cell(ys[point]) == row && (!hasDepth || cell(zs[point]) == layer)) {
        hits.points[kept++] = point;
      }
    }
    hits.size = kept;
  }

  private double squaredDistance(int point, double x, double y, double z) {
    double dx = xs[point] - x;
    double dy = ys[point] - y;
    if (!hasDepth) {
      return dx * dx + dy * dy;
    }
    double dz = zs[point] - z;
    return dx * dx + dy * dy + dz * dz;
  }

  private int bucket(double x, double y, double z) {
    return (cell(x) + cell(y) * rowStep + (hasDepth ? cell(z) * layerStep : 0)) & mask;
  }

  private int cell(double coordinate) {
    return (int) Double.doubleToRawLongBits(coordinate * cellsPerUnit + ROUNDER);
  }

  private void countByBucket(int count, int[] counts) {
    for (int point = 0; point < count; point++) {
      double x = xs[point];
      double y = ys[point];
      double z = hasDepth ? zs[point] : 0;
      // Only a finite number times 0 is 0.
      int bucket = x * 0 + y * 0 + z * 0 == 0 ? bucket(x, y, z) : mask + 1;
      counts[bucket + 2]++;
      int slot = slots[point];
      ofSlot[slot] = (bucket + 1L) << Integer.SIZE | point;
      usedBlocks[slot >>> BLOCK_SHIFT] = true;
    }
  }

  private void place(long[] entries, int[] next, int[] points) {
    for (int block = 0; block < usedBlocks.length; block++) {
      if (usedBlocks[block]) {
        usedBlocks[block] = false;
        int end = Math.min(entries.length, (block + 1) << BLOCK_SHIFT);
        for (int slot = block << BLOCK_SHIFT; slot < end; slot++) {
          long entry = entries[slot];
          if (entry != 0) {
            points[next[(int) (entry >>> Integer.SIZE)]++] = (int) entry;
            entries[slot] = 0;
          }
        }
      }
    }
  }
}
