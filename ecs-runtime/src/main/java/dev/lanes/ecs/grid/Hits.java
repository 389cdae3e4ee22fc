package dev.lanes.ecs.grid;

import java.util.Arrays;

/** The positions of the points that a search found. */
public final class Hits {
  int[] positions = new int[64];
  int size;

  public int size() {
    return size;
  }

  public int get(int hit) {
    return positions[hit];
  }

  int[] withRoom(int more) {
    if (more > positions.length - size) {
      positions = Arrays.copyOf(positions, Math.max(size + more, 2 * size));
    }
    return positions;
  }
}
