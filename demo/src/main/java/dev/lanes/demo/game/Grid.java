package dev.lanes.demo.game;

import java.util.Arrays;

/**
 * Finds the balls that overlap without testing every pair. Each ball is listed in every cell that
 * its bounding box touches, so balls of any sizes can mix, and only cellmates are tested.
 */
final class Grid {
  /** Receives two indexes into a {@link Crowd}. */
  interface PairAction {
    void accept(int a, int b);
  }

  private interface CellAction {
    void accept(int index, int cell);
  }

  private static final float BALLS_PER_CELL = 2;

  private int columns;
  private int rows;
  private float cellsPerUnit;

  /** The entries of cell c run from {@code starts[c]} up to {@code starts[c + 1]}. */
  private int[] starts = {};

  // One entry for each ball in each cell. Copies, so an action may move the balls that it is given.
  private int[] ball = {};
  private float[] x = {};
  private float[] y = {};
  private float[] radius = {};

  /** Sorts the balls into cells by counting. Nothing carries over from the last call. */
  void build(Crowd crowd) {
    cellsPerUnit = (float) Math.sqrt(crowd.size / BALLS_PER_CELL / Arena.AREA);
    columns = (int) (Arena.WIDTH * cellsPerUnit) + 1;
    rows = (int) (Arena.HEIGHT * cellsPerUnit) + 1;
    if (starts.length != columns * rows + 1) {
      starts = new int[columns * rows + 1];
    }
    Arrays.fill(starts, 0);
    forEachCellOfEachBall(crowd, (index, cell) -> starts[cell]++);
    for (int cell = 1; cell < starts.length; cell++) {
      starts[cell] += starts[cell - 1];
    }
    reserve(starts[starts.length - 1]);
    // Each cell fills from its end, which leaves its start behind.
    forEachCellOfEachBall(crowd, (index, cell) -> enter(--starts[cell], crowd, index));
  }

  /** Reports, once each, the pairs that overlapped when the grid was built. */
  void forEachOverlap(PairAction action) {
    for (int cell = 0; cell < columns * rows; cell++) {
      int end = starts[cell + 1];
      for (int a = starts[cell]; a < end; a++) {
        for (int b = a + 1; b < end; b++) {
          if (overlap(a, b) && firstSharedCell(a, b) == cell) {
            action.accept(ball[a], ball[b]);
          }
        }
      }
    }
  }

  /** Returns how many tests {@link #forEachOverlap} would make. */
  long pairsToTest() {
    long pairs = 0;
    for (int cell = 0; cell < columns * rows; cell++) {
      int entries = starts[cell + 1] - starts[cell];
      pairs += entries * (entries - 1L) / 2;
    }
    return pairs;
  }

  private void forEachCellOfEachBall(Crowd crowd, CellAction action) {
    for (int index = 0; index < crowd.size; index++) {
      float reach = crowd.radius[index];
      int left = column(crowd.x[index] - reach);
      int right = column(crowd.x[index] + reach);
      int bottom = row(crowd.y[index] + reach);
      for (int row = row(crowd.y[index] - reach); row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
          action.accept(index, row * columns + column);
        }
      }
    }
  }

  private void enter(int entry, Crowd crowd, int index) {
    ball[entry] = index;
    x[entry] = crowd.x[index];
    y[entry] = crowd.y[index];
    radius[entry] = crowd.radius[index];
  }

  private boolean overlap(int a, int b) {
    float dx = x[b] - x[a];
    float dy = y[b] - y[a];
    float touching = radius[a] + radius[b];
    return dx * dx + dy * dy < touching * touching;
  }

  /** Two balls may share several cells; the top left one speaks for them. */
  private int firstSharedCell(int a, int b) {
    int column = Math.max(column(x[a] - radius[a]), column(x[b] - radius[b]));
    int row = Math.max(row(y[a] - radius[a]), row(y[b] - radius[b]));
    return row * columns + column;
  }

  private int column(float across) {
    return Math.max(0, Math.min((int) (across * cellsPerUnit), columns - 1));
  }

  private int row(float down) {
    return Math.max(0, Math.min((int) (down * cellsPerUnit), rows - 1));
  }

  private void reserve(int entries) {
    if (entries > ball.length) {
      int capacity = entries + entries / 4;
      ball = new int[capacity];
      x = new float[capacity];
      y = new float[capacity];
      radius = new float[capacity];
    }
  }
}
