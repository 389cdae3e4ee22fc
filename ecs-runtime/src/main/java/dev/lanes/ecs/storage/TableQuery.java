package dev.lanes.ecs.storage;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.spi.Loop;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/** A filter and the tables that pass it, caught up with new tables when next used. */
public final class TableQuery extends FilteredQuery implements Loop {
  private final Storage storage;
  private final Filter tableFilter;
  private final EdgeStore[] needed;
  private final EdgeStore[] barred;
  private final Matches matches;

  TableQuery(Storage storage, Filter filter) {
    super(storage, filter);
    this.storage = storage;
    BitSet relations = storage.components().relationIds();
    tableFilter = filter.except(relations);
    needed = edges(filter.all(), relations);
    barred = edges(filter.none(), relations);
    matches = new Matches(storage.tables(), tableFilter);
    // At once, since threads may share it.
    matches.tables();
  }

  /** Returns whether it asks for relations, so that some rows of a matching table may fail. */
  public boolean filtersRows() {
    return needed.length + barred.length > 0;
  }

  /** Returns whether a row of a matching table passes. */
  public boolean accepts(Table table, int row) {
    int slot = table.slot(row);
    for (EdgeStore edges : needed) {
      if (edges.current().degree(slot, Graph.SOURCE) == 0) {
        return false;
      }
    }
    for (EdgeStore edges : barred) {
      if (edges.current().degree(slot, Graph.SOURCE) > 0) {
        return false;
      }
    }
    return true;
  }

  /** Refuses a use of whole archetypes if some of their rows may fail. */
  public void requireWholeTables() {
    if (filtersRows()) {
      throw new EcsException(
          this
              + " asks for a relation, so it has no whole archetypes or fields. Use forEach or a @ForEach method.");
    }
  }

  @Override
  public int count(LongPredicate test) {
    int count = 0;
    for (Table table : matches()) {
      for (int row = 0; row < table.size(); row++) {
        count += accepts(table, row) && test.test(table.entityBits(row)) ? 1 : 0;
      }
    }
    return count;
  }

  public Storage storage() {
    return storage;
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
    storage.endIteration();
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
    int id = storage.index().tableOf(entity);
    Table table = id < 0 ? null : storage.tables().get(id);
    return table != null
        && tableFilter.accepts(table.mask())
        && accepts(table, storage.index().rowOfSlot(Handles.index(entity)));
  }

  @Override
  public void forEachBits(LongConsumer action) {
    storage.beginIteration();
    try {
      boolean passesAll = !filtersRows();
      for (Table table : matches()) {
        for (int row = 0, size = table.size(); row < size; row++) {
          if (passesAll || accepts(table, row)) {
            action.accept(table.entityBits(row));
          }
        }
      }
    } finally {
      storage.endIteration();
    }
  }

  @Override
  public void forEachArchetype(Consumer<? super Archetype> action) {
    requireWholeTables();
    storage.beginIteration();
    try {
      for (Table table : matches()) {
        if (table.size() > 0) {
          action.accept(table);
        }
      }
    } finally {
      storage.endIteration();
    }
  }

  @Override
  protected void copyEntityBits(long[] target) {
    int next = 0;
    for (Table table : matches()) {
      for (int row = 0; row < table.size(); row++) {
        if (accepts(table, row)) {
          target[next++] = table.entityBits(row);
        }
      }
    }
  }

  private EdgeStore[] edges(BitSet ids, BitSet relations) {
    return ids.stream()
        .filter(relations::get)
        .mapToObj(id -> storage.components().all().get(id).edges())
        .toArray(EdgeStore[]::new);
  }
}
