package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.tables.Table;
import dev.lanes.ecs.tables.TableQuery;
import java.util.ArrayList;
import java.util.List;

/** The memory of a result. It has lanes per table, so that a row has one index everywhere. */
final class Temporary {
  private final TableQuery query;
  private final DType dtype;
  private final int width;
  private final List<Object[]> lanesOfTable;
  private final long rowsVersion;
  private boolean released;

  Temporary(TableQuery query, DType dtype, int width) {
    this(query, dtype, width, new ArrayList<>());
  }

  private Temporary(TableQuery query, DType dtype, int width, List<Object[]> lanesOfTable) {
    this.query = query;
    this.dtype = dtype;
    this.width = width;
    this.lanesOfTable = lanesOfTable;
    rowsVersion = query.core().rowsVersion();
    // Empty tables don't count, since a queued spawn can add one without moving any row.
    int ordinal = 0;
    for (Table table : query.matches()) {
      if (table.size() > 0) {
        makeRoom(ordinal++, table.size());
      }
    }
  }

  DType dtype() {
    return dtype;
  }

  Object lane(int ordinal, int element) {
    return lanesOfTable.get(ordinal)[element];
  }

  void release() {
    released = true;
  }

  boolean suits(TableQuery wantedQuery, DType wantedDtype, int wantedWidth) {
    return query.equals(wantedQuery) && dtype == wantedDtype && width == wantedWidth;
  }

  /** Returns a temporary for today's rows that takes over this one's memory, uncleared. */
  Temporary recycle() {
    return new Temporary(query, dtype, width, lanesOfTable);
  }

  void checkUsable(String name) {
    if (released) {
      throw new EcsException(
          name + " is a temporary whose Workspace has been reset. Compute it again.");
    }
    if (rowsVersion != query.core().rowsVersion()) {
      throw new EcsException(
          name
              + " is a temporary, and rows have moved since it was made. Compute it again after"
              + " update(), or keep the values in a component.");
    }
  }

  private void makeRoom(int ordinal, int rows) {
    if (ordinal == lanesOfTable.size()) {
      lanesOfTable.add(newLanes(rows));
    } else if (Moves.length(lane(ordinal, 0)) < rows) {
      // Headroom, so that a table that grows a little each frame doesn't allocate each frame.
      lanesOfTable.set(ordinal, newLanes(Math.max(rows, rows + rows / 2)));
    }
  }

  private Object[] newLanes(int rows) {
    Object[] lanes = new Object[width];
    for (int e = 0; e < width; e++) {
      lanes[e] = Moves.newLane(dtype, rows);
    }
    return lanes;
  }
}
