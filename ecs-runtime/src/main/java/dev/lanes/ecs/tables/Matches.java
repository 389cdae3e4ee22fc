package dev.lanes.ecs.tables;

import dev.lanes.ecs.storage.Filter;
import java.util.Arrays;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The tables that pass a filter, in visiting order. It leaves out those that sleep. */
final class Matches {
  private final Tables all;
  private final Filter filter;

  // Replaced, never written, since a loop that spawns may be reading them.
  private Table[] tables = {};
  private int[] ids = {};

  private int sweepsSeen;
  private int awakeSeen;

  Matches(Tables all, Filter filter) {
    this.all = all;
    this.filter = filter;
  }

  Table[] tables() {
    if (awakeSeen != all.awake().size() || sweepsSeen != all.sweeps()) {
      catchUp();
    }
    return tables;
  }

  /** Returns the ids of the last {@link #tables}. */
  int[] ids() {
    return ids;
  }

  private void catchUp() {
    if (sweepsSeen != all.sweeps()) {
      sweepsSeen = all.sweeps();
      awakeSeen = 0;
      tables = new Table[0];
      ids = new int[0];
    }
    NavigableSet<Table> found = new TreeSet<>(Table.VISITING_ORDER);
    for (; awakeSeen < all.awake().size(); awakeSeen++) {
      Table table = all.awake().get(awakeSeen);
      if (filter.accepts(table.mask())) {
        found.add(table);
      }
    }
    if (!found.isEmpty()) {
      merge(found);
    }
  }

  private void merge(NavigableSet<Table> found) {
    Table[] merged = Arrays.copyOf(tables, tables.length + found.size());
    int[] mergedIds = Arrays.copyOf(ids, merged.length);
    int shift = found.size();
    int end = tables.length;
    for (Table table : found.descendingSet()) {
      int at = -Arrays.binarySearch(tables, table, Table.VISITING_ORDER) - 1;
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
}
