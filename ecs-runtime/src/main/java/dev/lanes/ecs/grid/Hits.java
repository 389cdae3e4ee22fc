package dev.lanes.ecs.grid;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The points that a search found. */
public final class Hits {
  int[] points = new int[64];
  int size;
  private @Nullable IntPredicate test;

  /** Sets a test that the points of later searches must pass, or none. */
  @SuppressWarnings("ReferenceEquality") // only spares each search the collector's store barrier
  public void keepOnly(@Nullable IntPredicate pointTest) {
    if (test != pointTest) {
      test = pointTest;
    }
  }

  void dropFailing() {
    IntPredicate passes = test;
    if (passes != null) {
      int kept = 0;
      for (int hit = 0; hit < size; hit++) {
        points[kept] = points[hit];
        kept += passes.test(points[hit]) ? 1 : 0;
      }
      size = kept;
    }
  }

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
