package dev.lanes.ecs.run;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Stale;
import dev.lanes.ecs.spi.Batch;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.tables.Table;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Goes batch by batch through a range of a system's rows, counted across its archetypes. */
final class TableStretch extends Stretch<Batch> implements Batch {
  /** The rows that a filter looks at for one batch: a multiple of 64. */
  private static final int WINDOW = 4096;

  /** With fewer than one passing row in this many, a kernel would mostly work on the others. */
  private static final int SPARSEST_GATE = 4;

  private final RowFilter filter;
  private final Supplier<Table[]> matches;
  private final int[] rows;

  /** Whether the loop reads its rows from a list, which it asks for before {@link #from}. */
  private boolean readsList;

  private Table[] tables = {};
  private int start;
  private int end;

  private int table;

  /** The rows of the tables that have been entered. */
  private int passed;

  private int nextRow;
  private int endRow;
  private int windowFrom;
  private boolean[] gate = {};
  private int from;
  private int to;

  TableStretch(Core core, RowFilter filter, Supplier<Table[]> matches) {
    super(core);
    this.matches = matches;
    this.filter = filter;
    rows = new int[filter.passesAll() ? 0 : WINDOW + RowFilter.SPILL];
  }

  @Override
  void begin(int first, int limit) {
    tables = matches.get();
    start = first;
    end = limit;
    table = -1;
    passed = 0;
    nextRow = 0;
    endRow = 0;
  }

  @Override
  @Nullable Batch next() {
    while (nextRow < endRow || enterNextTable()) {
      if (filter.passesAll()) {
        from = nextRow;
        to = endRow;
        nextRow = endRow;
        return this;
      }
      int limit = Math.min(endRow, nextRow + WINDOW);
      windowFrom = nextRow;
      to = filter.select(tables[table], nextRow, limit, rows);
      nextRow = limit;
      if (to > 0) {
        return this;
      }
    }
    return null;
  }

  @Override
  public Archetype archetype() {
    return tables[table];
  }

  @Override
  public int from() {
    if (!readsList && !filter.passesAll()) {
      throw TableRun.nowFiltersRows(filter.system());
    }
    return from;
  }

  @Override
  public int to() {
    return to;
  }

  @Override
  public int[] rows() {
    if (filter.passesAll()) {
      throw Stale.refusal(
          "A relation in the filter of " + filter.system() + " has become a component");
    }
    readsList = true;
    return rows;
  }

  @Override
  public int gatedRows() {
    return to * SPARSEST_GATE >= nextRow - windowFrom ? to : 0;
  }

  @Override
  public boolean[] gate() {
    if (gate.length < nextRow) {
      gate = new boolean[Capacity.grown(gate.length, tables[table].size(), Handles.MAX_SLOTS)];
    }
    Arrays.fill(gate, windowFrom, nextRow, false);
    for (int i = 0; i < to; i++) {
      gate[rows[i]] = true;
    }
    return gate;
  }

  @Override
  public int gateFrom() {
    return windowFrom;
  }

  @Override
  public int gateTo() {
    return nextRow;
  }

  private boolean enterNextTable() {
    while (table + 1 < tables.length && passed < end) {
      Table entered = tables[++table];
      nextRow = boundary(entered, start - passed);
      endRow = boundary(entered, end - passed);
      passed += entered.size();
      if (nextRow < endRow && filter.mayPass(entered)) {
        return true;
      }
    }
    nextRow = endRow;
    return false;
  }

  /** No two threads may write one word of change bits. */
  private static int boundary(Table table, int row) {
    if (row >= table.size()) {
      return table.size();
    }
    return Math.max(0, table.hasTracked() ? row & ~63 : row);
  }
}
