package dev.lanes.ecs.grid;

import java.util.Arrays;

/** The points that a search found. */
public final class Hits {
  int[] points = new int[64];
  int size;

  public int size() {
    return size;
  }

  public int point(int hit) {
    return points[hit];
  }

  int[] withRoom(int more) {
    if (more > points.length - size) {
      points = Arrays.copyOf(points, Math.max(size + more, 2 * size));
    }
    return points;
  }
}
