package dev.lanes.ecs.run;

import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.tables.SparsePart;
import dev.lanes.ecs.tables.Table;
import dev.lanes.ecs.tables.TableQuery;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Picks the rows that a system visits within an archetype: those changed that pass its query. */
final class RowFilter {
  /** How far past the last row {@link #select} may write. */
  static final int SPILL = 8;

  private final TableQuery query;
  private final Watch watch;

  /** For each watched component, its part if it is sparse, whose changes are not by table row. */
  private final @Nullable SparsePart<?, ?>[] sparse;

  RowFilter(TableQuery query, Watch watch) {
    this.query = query;
    this.watch = watch;
    sparse = new SparsePart<?, ?>[watch.count()];
    Arrays.setAll(sparse, w -> watch.part(w) instanceof SparsePart<?, ?> part ? part : null);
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

  boolean mayPass(Table table) {
    return query.mayPass(table);
  }

  void catchUp(Table[] tables) {
    for (int w = 0; w < watch.count(); w++) {
      SparsePart<?, ?> part = sparse[w];
      if (part != null) {
        part.changes().catchUp(watch.watcher(w), part.size());
      } else {
        for (Table table : tables) {
          table.changes(watch.part(w)).catchUp(watch.watcher(w), table.size());
        }
      }
    }
  }

  /** Writes the passing rows of a range, and returns how many. */
  int select(Table table, int from, int to, int[] rows) {
    if (!query.filtersRows() && watch.count() == 1) {
      return list(table.changes(watch.part(0)).unseen(watch.watcher(0)), from, to, rows);
    }
    int count = 0;
    int end = ChangeBits.words(to);
    for (int word = from >>> 6; word < end; ) {
      long bits = watches() ? changed(table, word) : -1;
      if (bits != 0) {
        bits &=
            query.passing(table, word)
                & (word == from >>> 6 ? -1L << from : -1)
                & (word == end - 1 ? -1L >>> -to : -1);
      }
      count = append(word << 6, bits, rows, count);
      word = bits == 0 ? query.skip(table, word + 1, end) : word + 1;
    }
    return count;
  }

  /** Writes several rows for each branch, since the last branch of a word cannot be predicted. */
  private static int append(int firstRow, long word, int[] rows, int count) {
    long bits = word;
    for (int at = count; bits != 0; at += SPILL) {
      for (int i = 0; i < SPILL; i++) {
        rows[at + i] = firstRow + Long.numberOfTrailingZeros(bits);
        bits &= bits - 1;
      }
    }
    return count + Long.bitCount(word);
  }

  /** The usual case, of one watched component. A range of tracked rows starts at a whole word. */
  private static int list(long[] set, int from, int to, int[] rows) {
    int count = 0;
    for (int word = from >>> 6, end = ChangeBits.words(to); word < end; word++) {
      for (long bits = set[word]; bits != 0; bits &= bits - 1) {
        rows[count++] = word << 6 | Long.numberOfTrailingZeros(bits);
      }
    }
    while (count > 0 && rows[count - 1] >= to) {
      count--;
    }
    return count;
  }

  /** Forgets the changes to the rows that were visited, the system's own included. */
  void markSeen(Table[] tables) {
    for (int w = 0; w < watch.count(); w++) {
      SparsePart<?, ?> part = sparse[w];
      if (part != null) {
        markSeen(part, part.changes().catchUp(watch.watcher(w), part.size()));
      } else {
        for (Table table : tables) {
          markSeen(table, table.changes(watch.part(w)).catchUp(watch.watcher(w), table.size()));
        }
      }
    }
  }

  private long changed(Table table, int word) {
    long bits = 0;
    for (int w = 0; w < watch.count(); w++) {
      SparsePart<?, ?> part = sparse[w];
      bits |=
          part == null
              ? table.changes(watch.part(w)).unseen(watch.watcher(w))[word]
              : changed(part, part.changes().unseen(watch.watcher(w)), table, word);
    }
    return bits;
  }

  private long changed(SparsePart<?, ?> part, long[] unseen, Table table, int word) {
    long changed = 0;
    for (long bits = query.passing(table, word); bits != 0; bits &= bits - 1) {
      int packed = part.rowOf(table, word << 6 | Long.numberOfTrailingZeros(bits));
      changed |= (unseen[packed >>> 6] & (1L << packed)) == 0 ? 0 : Long.lowestOneBit(bits);
    }
    return changed;
  }

  private void markSeen(Table table, long[] unseen) {
    int words = ChangeBits.words(table.size());
    if (!query.filtersRows()) {
      Arrays.fill(unseen, 0, words, 0);
      return;
    }
    for (int word = 0; word < words; word++) {
      if (unseen[word] != 0) {
        unseen[word] &= ~query.passing(table, word);
      }
    }
  }

  private void markSeen(SparsePart<?, ?> part, long[] unseen) {
    for (int word = 0; word < ChangeBits.words(part.size()); word++) {
      for (long bits = unseen[word]; bits != 0; bits &= bits - 1) {
        int row = word << 6 | Long.numberOfTrailingZeros(bits);
        if (row < part.size() && query.contains(part.entityAt(row))) {
          unseen[word] &= ~(1L << row);
        }
      }
    }
  }
}
