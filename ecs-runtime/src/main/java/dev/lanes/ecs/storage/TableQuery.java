package dev.lanes.ecs.storage;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.SortedQuery;
import dev.lanes.ecs.spi.Loop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongUnaryOperator;

/** A filter and the tables that pass it, caught up with new tables when next used. */
public final class TableQuery implements Query, Loop {
  private final Storage storage;
  private final Filter filter;
  private final Filter tableFilter;
  private final EdgeStore[] needed;
  private final EdgeStore[] barred;

  /** Replaced, never written, since a loop that spawns may be reading it. */
  private Table[] matches = new Table[0];

  private int tablesSeen;

  TableQuery(Storage storage, Filter filter) {
    this.storage = storage;
    this.filter = filter;
    BitSet relations = storage.components().relationIds();
    tableFilter = filter.except(relations);
    needed = edges(filter.all(), relations);
    barred = edges(filter.none(), relations);
    catchUp();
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

  /** Tests each match's bits, and returns how many passed. */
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

  /** Returns whether every match has this component. */
  public boolean requires(ComponentStore<?, ?> store) {
    return filter.all().get(store.id());
  }

  @Override
  public Table[] matches() {
    if (tablesSeen != storage.tables().count()) {
      catchUp();
    }
    return matches;
  }

  @Override
  public void end() {
    storage.endIteration();
  }

  @Override
  public Query with(Class<?>... components) {
    return storage.queries().of(filter.with(storage.components().mask(components)));
  }

  @Override
  public Query without(Class<?>... components) {
    return storage.queries().of(filter.without(storage.components().mask(components)));
  }

  @Override
  public Query anyOf(Class<?>... components) {
    if (components.length == 0) {
      throw new EcsException("anyOf() with no components can match nothing. Name at least one.");
    }
    for (Class<?> component : components) {
      storage.components().of(component).require(Kind.COMPONENT);
    }
    return storage.queries().of(filter.anyOf(storage.components().mask(components)));
  }

  @Override
  public int count() {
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
  public boolean contains(Entity entity) {
    return contains(Entity.bitsOf(entity));
  }

  @Override
  public boolean contains(long entity) {
    long place = storage.index().place(entity);
    Table table =
        EntityIndex.table(place) < 0 ? null : storage.tables().get(EntityIndex.table(place));
    return table != null
        && tableFilter.accepts(table.mask())
        && accepts(table, EntityIndex.row(place));
  }

  @Override
  public List<Entity> entities() {
    List<Entity> entities = new ArrayList<>(count());
    forEach(entities::add);
    return entities;
  }

  @Override
  public long[] entityBits() {
    long[] bits = new long[count()];
    copyEntityBits(bits);
    return bits;
  }

  @Override
  public List<Archetype> archetypes() {
    List<Archetype> archetypes = new ArrayList<>();
    forEachArchetype(archetypes::add);
    return archetypes;
  }

  @Override
  public void forEach(Consumer<? super Entity> action) {
    forEachBits(entity -> action.accept(Handles.entity(entity)));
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
  public SortedQuery sortedBy(LongToDoubleFunction key) {
    return sortedByLong(entity -> KeySorter.sortableBits(key.applyAsDouble(entity)));
  }

  @Override
  public SortedQuery sortedByLong(LongUnaryOperator key) {
    return new KeyOrder(this, key);
  }

  @Override
  public String toString() {
    Components components = storage.components();
    StringBuilder text = new StringBuilder("Query").append(components.names(filter.all()));
    if (!filter.none().isEmpty()) {
      text.append(" without ").append(components.names(filter.none()));
    }
    filter.anyGroups().forEach(group -> text.append(" anyOf ").append(components.names(group)));
    return text.toString();
  }

  void copyEntityBits(long[] target) {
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

  private void catchUp() {
    List<Table> found = new ArrayList<>(Arrays.asList(matches));
    for (; tablesSeen < storage.tables().count(); tablesSeen++) {
      Table table = storage.tables().get(tablesSeen);
      if (tableFilter.accepts(table.mask())) {
        found.add(table);
      }
    }
    found.sort(Table.VISITING_ORDER);
    matches = found.toArray(new Table[0]);
  }
}
