package dev.lanes.ecs.run;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.spi.Batch;
import dev.lanes.ecs.storage.Components;
import dev.lanes.ecs.storage.Table;

/** Goes batch by batch through a range of a system's rows, counted across its archetypes. */
final class Stretch implements Batch {
  /** The rows that a filter looks at for one batch: a multiple of 64. */
  private static final int WINDOW = 4096;

  private final RowFilter filter;
  private final CommandBuffer commands;
  private final int[] rows;
  private Table[] tables = {};
  private int start;
  private int end;

  private int table;

  /** The rows of the tables that have been entered. */
  private int passed;

  private int nextRow;
  private int endRow;
  private int from;
  private int to;

  Stretch(RowFilter filter, Components components) {
    this.filter = filter;
    commands = new CommandBuffer(components);
    rows = new int[filter.passesAll() ? 0 : WINDOW];
  }

  void begin(Table[] matches, int first, int limit) {
    tables = matches;
    start = first;
    end = limit;
    table = -1;
    passed = 0;
    nextRow = 0;
    endRow = 0;
    commands.open();
  }

  /** Moves to the next batch, and returns whether there is one. */
  boolean advance() {
    while (nextRow < endRow || enterNextTable()) {
      if (rows.length == 0) {
        from = nextRow;
        to = endRow;
        nextRow = endRow;
        return true;
      }
      int limit = Math.min(endRow, nextRow + WINDOW);
      to = filter.select(tables[table], nextRow, limit, rows);
      nextRow = limit;
      if (to > 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Archetype archetype() {
    return tables[table];
  }

  @Override
  public int from() {
    return from;
  }

  @Override
  public int to() {
    return to;
  }

  @Override
  public int[] rows() {
    return rows;
  }

  @Override
  public CommandBuffer commands() {
    return commands;
  }

  private boolean enterNextTable() {
    while (table + 1 < tables.length && passed < end) {
      Table entered = tables[++table];
      nextRow = boundary(entered, start - passed);
      endRow = boundary(entered, end - passed);
      passed += entered.size();
      if (nextRow < endRow) {
        return true;
      }
    }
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
