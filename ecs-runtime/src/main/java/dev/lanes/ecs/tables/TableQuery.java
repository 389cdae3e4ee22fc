package dev.lanes.ecs.tables;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.spi.Loop;
import dev.lanes.ecs.storage.Filter;
import dev.lanes.ecs.storage.FilteredQuery;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/** A filter and the tables that pass it, caught up with new tables when next used. */
public final class TableQuery extends FilteredQuery implements Loop {
  private final TableCore core;
  private final Filter tableFilter;
  private final EdgePart<?, ?>[] needed;
  private final EdgePart<?, ?>[] barred;
  private final SparseFilter sparse;
  private final Matches matches;

  TableQuery(TableCore core, Filter filter) {
    super(core, filter);
    this.core = core;
    BitSet relations = core.parts().relationIds();
    tableFilter = effective().except(relations).except(core.parts().sparseIds());
    sparse = new SparseFilter(filter, core.parts());
    needed = edges(filter.all(), relations);
    barred = edges(filter.none(), relations);
    matches = new Matches(core.tables(), tableFilter);
    // At once, since threads may share it.
    matches.tables();
  }

  /** Returns whether some rows of a matching table may fail. */
  public boolean filtersRows() {
    return asksForRelations() || !sparse.isEmpty();
  }

  public boolean asksForRelations() {
    return needed.length + barred.length > 0;
  }

  /** Returns false if no row of a matching table can pass. */
  public boolean mayPass(Table table) {
    return sparse.mayPass(table);
  }

  /** Returns the first of these words of rows in which any may pass, or else {@code end}. */
  public int skip(Table table, int word, int end) {
    return sparse.skip(table, word, end);
  }

  /** Returns a bit for each of 64 rows of a matching table that passes, within the table. */
  public long passing(Table table, int word) {
    int rows = table.size() - (word << 6);
    long bits = sparse.passing(table, word) & (rows >= Long.SIZE ? -1 : (1L << rows) - 1);
    for (long left = asksForRelations() ? bits : 0; left != 0; left &= left - 1) {
      if (!isRelated(table.slot(word << 6 | Long.numberOfTrailingZeros(left)))) {
        bits &= ~Long.lowestOneBit(left);
      }
    }
    return bits;
  }

  private boolean accepts(Table table, int row) {
    return (sparse.passing(table, row >>> 6) & (1L << row)) != 0 && isRelated(table.slot(row));
  }

  private boolean isRelated(int slot) {
    for (EdgePart<?, ?> edges : needed) {
      if (edges.current().degree(slot, Graph.SOURCE) == 0) {
        return false;
      }
    }
    for (EdgePart<?, ?> edges : barred) {
      if (edges.current().degree(slot, Graph.SOURCE) > 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public Shape shape() {
    return filtersRows() ? Shape.SOME_ROWS : Shape.CHUNKS;
  }

  /** Refuses a use of whole archetypes if some of their rows may fail. */
  public void requireWholeTables() {
    if (filtersRows()) {
      throw new EcsException(
          this
              + " asks for a relation or a sparse component, so it has no whole archetypes or fields. Use forEach or a @ForEach method.");
    }
  }

  @Override
  public int count(LongPredicate test) {
    int count = 0;
    for (Table table : matches()) {
      for (int word = nextWord(table, 0); word >= 0; word = nextWord(table, word + 1)) {
        for (long bits = passing(table, word); bits != 0; bits &= bits - 1) {
          count +=
              test.test(table.entityBits(word << 6 | Long.numberOfTrailingZeros(bits))) ? 1 : 0;
        }
      }
    }
    return count;
  }

  @Override
  public TableCore core() {
    return core;
  }

  @Override
  public Table[] matches() {
    return matches.tables();
  }

  @Override
  public int[] poolIndexes() {
    return matches.ids();
  }

  @Override
  public void end() {
    core.endIteration();
  }

  @Override
  public int size() {
    if (filtersRows()) {
      return count(entity -> true);
    }
    int count = 0;
    for (Table table : matches()) {
      count += table.size();
    }
    return count;
  }

  @Override
  public boolean contains(long entity) {
    int id = core.index().tableOf(entity);
    Table table = id < 0 ? null : core.tables().get(id);
    return table != null
        && tableFilter.accepts(table.mask())
        && accepts(table, core.index().rowOfSlot(Handles.index(entity)));
  }

  @Override
  public void forEachBits(LongConsumer action) {
    core.beginIteration();
    try {
      if (filtersRows()) {
        forEachPassing(action);
        return;
      }
      // This stays small, so that HotSpot inlines it in a caller, where it knows the action.
      for (Table table : matches()) {
        table.forEachBits(action);
      }
    } finally {
      core.endIteration();
    }
  }

  private void forEachPassing(LongConsumer action) {
    for (Table table : matches()) {
      for (int word = nextWord(table, 0); word >= 0; word = nextWord(table, word + 1)) {
        for (long bits = passing(table, word); bits != 0; bits &= bits - 1) {
          action.accept(table.entityBits(word << 6 | Long.numberOfTrailingZeros(bits)));
        }
      }
    }
  }

  @Override
  public void forEachArchetype(Consumer<? super Archetype> action) {
    requireWholeTables();
    core.beginIteration();
    try {
      for (Table table : matches()) {
        if (table.size() > 0) {
          action.accept(table);
        }
      }
    } finally {
      core.endIteration();
    }
  }

  @Override
  protected long firstBits() {
    for (Table table : matches()) {
      for (int word = nextWord(table, 0); word >= 0; word = nextWord(table, word + 1)) {
        long bits = passing(table, word);
        if (bits != 0) {
          return table.entityBits(word << 6 | Long.numberOfTrailingZeros(bits));
        }
      }
    }
    return 0;
  }

  @Override
  protected void copyEntityBits(long[] target) {
    int[] next = {0};
    forEachBits(entity -> target[next[0]++] = entity);
  }

  @Override
  public void copySlots(int[] target) {
    int next = 0;
    for (Table table : matches()) {
      if (!filtersRows()) {
        System.arraycopy(table.slots(), 0, target, next, table.size());
        next += table.size();
        continue;
      }
      for (int word = nextWord(table, 0); word >= 0; word = nextWord(table, word + 1)) {
        for (long bits = passing(table, word); bits != 0; bits &= bits - 1) {
          target[next++] = table.slot(word << 6 | Long.numberOfTrailingZeros(bits));
        }
      }
    }
  }

  private int nextWord(Table table, int from) {
    int end = ChangeBits.words(table.size());
    int word = skip(table, from, end);
    return word < end ? word : -1;
  }

  private EdgePart<?, ?>[] edges(BitSet ids, BitSet relations) {
    return ids.stream()
        .filter(relations::get)
        .mapToObj(id -> core.parts().edges(id))
        .toArray(EdgePart<?, ?>[]::new);
  }
}
