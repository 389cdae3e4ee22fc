package dev.lanes.ecs.run;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Stale;
import dev.lanes.ecs.spi.Batch;
import dev.lanes.ecs.tables.Table;
import dev.lanes.ecs.tables.TableQuery;

/** A system's loop over the tables that match it. */
public final class TableRun extends SystemRun<Batch> {
  private final TableQuery query;
  private final RowFilter filter;
  private final boolean maySplit;
  private Table[] tables = {};

  /** {@code maySplit} is false if threads would share the words of a sparse component's changes. */
  public TableRun(
      TableQuery query, Watch watch, boolean isParallel, boolean maySplit, boolean hasCommands) {
    this(query, new RowFilter(query, watch), isParallel, maySplit, hasCommands);
  }

  private TableRun(
      TableQuery query,
      RowFilter filter,
      boolean isParallel,
      boolean maySplit,
      boolean hasCommands) {
    super(query.core(), isParallel, hasCommands);
    this.query = query;
    this.filter = filter;
    this.maySplit = maySplit;
  }

  /** Refuses a loop that was compiled to take whole ranges of rows. */
  public static EcsException nowFiltersRows(String system) {
    return Stale.refusal("A component in the filter of " + system + " has become a relation");
  }

  @Override
  SystemRun<Batch> twin(boolean isParallel, boolean hasCommands) {
    return new TableRun(query, filter, isParallel, maySplit, hasCommands);
  }

  @Override
  Stretch<Batch> newStretch() {
    return new TableStretch(query.core(), filter, () -> tables);
  }

  @Override
  void open() {
    tables = query.matches();
    if (filter.watches()) {
      filter.catchUp(tables);
    }
  }

  @Override
  int countRows() {
    int rows = 0;
    for (Table table : tables) {
      rows += table.size();
    }
    return maySplit ? rows : 0;
  }

  @Override
  void markSeen() {
    if (filter.watches()) {
      filter.markSeen(tables);
    }
  }
}
