package dev.lanes.ecs.lanes;

import java.util.ArrayList;
import java.util.List;

/**
 * Copies the first row of some components to any row of their likes, but not their marks of change.
 * One loop over all their lanes takes half the time of a loop for each.
 */
public final class RowStamp {
  private final Object[] sources;

  /** For each source, all the lanes of its target, which are replaced when that grows. */
  private final Object[][] targets;

  private final int[] places;

  /** Those with several elements in a lane's row: a source, and then its target. */
  private final LaneSet<?>[] strided;

  /** The sources must not be resized. */
  public RowStamp(LaneSet<?>[] from, LaneSet<?>[] to) {
    List<Object> lanes = new ArrayList<>();
    List<Object[]> holders = new ArrayList<>();
    List<Integer> indexes = new ArrayList<>();
    List<LaneSet<?>> pairs = new ArrayList<>();
    for (int i = 0; i < from.length; i++) {
      if (from[i].columns().stream().anyMatch(column -> column.stride() != 1)) {
        pairs.addAll(List.of(from[i], to[i]));
        continue;
      }
      for (int lane = 0; lane < from[i].arrays().length; lane++) {
        lanes.add(from[i].arrays()[lane]);
        holders.add(to[i].arrays());
        indexes.add(lane);
      }
    }
    sources = lanes.toArray();
    targets = holders.toArray(new Object[0][]);
    places = indexes.stream().mapToInt(Integer::intValue).toArray();
    strided = pairs.toArray(new LaneSet<?>[0]);
  }

  public void copyTo(int row) {
    for (int i = 0; i < sources.length; i++) {
      LaneKind.copy(sources[i], 0, targets[i][places[i]], row);
    }
    for (int i = 0; i < strided.length; i += 2) {
      strided[i + 1].copyRow(strided[i], 0, row);
    }
  }
}
