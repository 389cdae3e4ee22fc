package dev.lanes.benchmarks.suite;

import dev.lanes.demo.game.Arena;
import java.util.Arrays;

/**
 * The grid that a game writes when it searches seldom: a chain of ids for each cell of a fixed
 * arena, which is the quickest kind to fill. What strays outside goes in the cells at the edge.
 */
final class ChainedGrid {
  static final int NONE = -1;

  private final float cellSize;
  private final int columns;
  private final int rows;
  private final int[] heads;
  private final int[] next;
  private final float[] xs;
  private final float[] ys;
  final int[] found;

  ChainedGrid(float cellSize, int ids) {
    this.cellSize = cellSize;
    columns = (int) (Arena.WIDTH / cellSize) + 1;
    rows = (int) (Arena.HEIGHT / cellSize) + 1;
    heads = new int[columns * rows];
    next = new int[ids];
    xs = new float[ids];
    ys = new float[ids];
    found = new int[ids];
  }

  void clear() {
    Arrays.fill(heads, NONE);
  }

  void add(int id, float x, float y) {
    int cell = cell(y, rows) * columns + cell(x, columns);
    xs[id] = x;
    ys[id] = y;
    next[id] = heads[cell];
    heads[cell] = id;
  }

  /** Fills {@code found}, and returns how many there are. */
  int within(float x, float y, float radius) {
    int count = 0;
    for (int row = cell(y - radius, rows); row <= cell(y + radius, rows); row++) {
      for (int column = cell(x - radius, columns); column <= cell(x + radius, columns); column++) {
        for (int id = heads[row * columns + column]; id != NONE; id = next[id]) {
          if (squared(id, x, y) <= (double) radius * radius) {
            found[count++] = id;
          }
        }
      }
    }
    return count;
  }

  int nearest(float x, float y, float limit) {
    for (float radius = cellSize / 2; ; radius *= 2) {
      int nearest = NONE;
      for (int i = within(x, y, Math.min(radius, limit)) - 1; i >= 0; i--) {
        nearest =
            nearest == NONE || squared(found[i], x, y) < squared(nearest, x, y)
                ? found[i]
                : nearest;
      }
      if (nearest != NONE || radius >= limit) {
        return nearest;
      }
    }
  }

  private double squared(int id, double x, double y) {
    return (xs[id] - x) * (xs[id] - x) + (ys[id] - y) * (ys[id] - y);
  }

  private int cell(float coordinate, int cells) {
    return Math.max(0, Math.min(cells - 1, (int) (coordinate / cellSize)));
  }
}
