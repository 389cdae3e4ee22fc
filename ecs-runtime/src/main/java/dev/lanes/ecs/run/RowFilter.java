package dev.lanes.ecs.run;

import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.tables.Table;
import dev.lanes.ecs.tables.TableQuery;
import java.util.Arrays;

/** Picks the rows that a system visits within an archetype: those changed, and those related. */
final class RowFilter {
  private final TableQuery query;
  private final Watch watch;

  RowFilter(TableQuery query, Watch watch) {
    this.query = query;
    this.watch = watch;
  }

  String system() {
    return watch.system();
  }

  boolean passesAll() {
    return watch.count() == 0 && !query.filtersRows();
  }

  boolean watches() {
    return watch.count() > 0;
  }

  void catchUp(Table[] tables) {
    for (Table table : tables) {
      for (int w = 0; w < watch.count(); w++) {
        table.changes(watch.part(w)).catchUp(watch.watcher(w), table.size());
      }
    }
  }

  /** Writes the passing rows of a range, which starts at a multiple of 64 if it watches. */
  int select(Table table, int from, int to, int[] rows) {
    int count = 0;
    if (watch.count() == 0) {
      for (int row = from; row < to; row++) {
        rows[count++] = row;
      }
    } else {
      count = selectChanged(table, from, to, rows);
    }
    if (!query.filtersRows()) {
      return count;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      rows[kept] = rows[i];
      kept += query.accepts(table, rows[i]) ? 1 : 0;
    }
    return kept;
  }

  /** Forgets the changes to the rows that were visited, the system's own included. */
  void markSeen(Table[] tables) {
    for (Table table : tables) {
      for (int w = 0; w < watch.count(); w++) {
        long[] unseen = table.changes(watch.part(w)).catchUp(watch.watcher(w), table.size());
        if (query.filtersRows()) {
          clearAccepted(table, unseen);
        } else {
          Arrays.fill(unseen, 0, ChangeBits.words(table.size()), 0);
        }
      }
    }
  }

  private int selectChanged(Table table, int from, int to, int[] rows) {
    long[] first = table.changes(watch.part(0)).unseen(watch.watcher(0));
    int count = 0;
    for (int word = from >>> 6, end = ChangeBits.words(to); word < end; word++) {
      long bits = first[word];
      for (int w = 1; w < watch.count(); w++) {
        bits |= table.changes(watch.part(w)).unseen(watch.watcher(w))[word];
      }
      for (; bits != 0; bits &= bits - 1) {
        rows[count++] = word << 6 | Long.numberOfTrailingZeros(bits);
      }
    }
    while (count > 0 && rows[count - 1] >= to) {
      count--;
    }
    return count;
  }

  private void clearAccepted(Table table, long[] unseen) {
    for (int word = 0; word < ChangeBits.words(table.size()); word++) {
      for (long bits = unseen[word]; bits != 0; bits &= bits - 1) {
        int row = word << 6 | Long.numberOfTrailingZeros(bits);
        if (row < table.size() && query.accepts(table, row)) {
          unseen[word] &= ~(1L << row);
        }
      }
    }
  }
}
