package dev.lanes.ecs.storage;

import java.util.Arrays;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The tables that pass a filter, in visiting order. It may leave out empty ones. */
final class Matches {
  /** Fewer new tables than this are not worth a sweep for empty ones. */
  private static final int LEAST_SWEPT = 64;

  private final Tables all;
  private final Filter filter;

  // Replaced, never written, since a loop that spawns may be reading them.
  private Table[] tables = {};
  private int[] ids = {};

  private int newsSeen;
  private int tablesSeen;

  /** Only new tables count, so a game that has made all of its own makes no more garbage. */
  private int newUntilSweep = LEAST_SWEPT;

  Matches(Tables all, Filter filter) {
    this.all = all;
    this.filter = filter;
  }

  Table[] tables() {
    if (newsSeen != all.news().size()) {
      catchUp();
    }
    return tables;
  }

  /** Returns the ids of the last {@link #tables}. */
  int[] ids() {
    return ids;
  }

  private void catchUp() {
    if (newUntilSweep <= 0) {
      sweep();
    }
    NavigableSet<Table> found = new TreeSet<>(Table.VISITING_ORDER);
    for (; newsSeen < all.news().size(); newsSeen++) {
      Table table = all.news().get(newsSeen);
      if (filter.accepts(table.mask()) && find(table) < 0 && found.add(table)) {
        newUntilSweep -= table.id() >= tablesSeen ? 1 : 0;
      }
    }
    tablesSeen = all.count();
    if (!found.isEmpty()) {
      merge(found);
    }
  }

  private void sweep() {
    tables = Arrays.stream(tables).filter(table -> !table.dropIfEmpty()).toArray(Table[]::new);
    ids = Arrays.stream(tables).mapToInt(Table::id).toArray();
    newUntilSweep = Math.max(LEAST_SWEPT, tables.length);
  }

  private void merge(NavigableSet<Table> found) {
    Table[] merged = Arrays.copyOf(tables, tables.length + found.size());
    int[] mergedIds = Arrays.copyOf(ids, merged.length);
    int shift = found.size();
    int end = tables.length;
    for (Table table : found.descendingSet()) {
      int at = -find(table) - 1;
      System.arraycopy(tables, at, merged, at + shift, end - at);
      System.arraycopy(ids, at, mergedIds, at + shift, end - at);
      shift--;
      merged[at + shift] = table;
      mergedIds[at + shift] = table.id();
      end = at;
    }
    tables = merged;
    ids = mergedIds;
  }

  private int find(Table table) {
    return Arrays.binarySearch(tables, table, Table.VISITING_ORDER);
  }
}
