package dev.lanes.ecs.tables;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Finder;
import dev.lanes.ecs.storage.Refusals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A component, whose rows are in the tables.
 *
 * @param <T> its record
 * @param <P> its generated pool
 */
public final class ComponentPart<T extends Record, P> extends TablePart<T, P> {
  private final TableIndex index;
  private @Nullable P[] poolOfTable;
  private LaneSet<?>[] lanesOfTable = {};

  /** One, unless threads raced to make the accessor. */
  private final List<Finder<P>> finders = new ArrayList<>(0);

  ComponentPart(int id, ComponentBinding<T, P> binding, TableCore core) {
    super(id, binding, core);
    index = core.index();
    poolOfTable = binding.noPools();
  }

  @Override
  public boolean has(long entity) {
    return poolAt(index.tableOf(entity)) != null;
  }

  @Override
  public boolean holds(long owner, long target) {
    return has(owner);
  }

  @Override
  public @Nullable P[] pools() {
    return poolOfTable;
  }

  @Override
  public P pool(@Nullable P[] pools, long entity) {
    int table = index.tableOf(entity);
    if (table >= 0 && table < pools.length) {
      P pool = pools[table];
      if (pool != null) {
        return pool;
      }
    }
    throw unreadable(entity);
  }

  @Override
  public int row(long entity) {
    return index.rowOfSlot(Handles.index(entity));
  }

  @Override
  public int rowsInOnePool(long[] entities, int from, int to, int[] rows) {
    int table = index.tableOf(entities[from]);
    return poolAt(table) == null ? 0 : index.rowsIn(table, entities, from, to - from, rows);
  }

  @Override
  public synchronized void attach(Finder<P> finder) {
    finders.add(finder);
    index.lead(finder);
  }

  @Override
  public Record get(long entity) {
    return binding().load(pool(poolOfTable, entity), row(entity));
  }

  @Override
  public void set(long entity, Record value) {
    binding().store(pool(poolOfTable, entity), row(entity), binding().recordClass().cast(value));
  }

  @Override
  public LaneSet<?> lanesOf(long entity) {
    if (!has(entity)) {
      throw unreadable(entity);
    }
    return lanesOfTable[index.tableOfSlot(Handles.index(entity))];
  }

  @Override
  public int rowOf(long entity, long target) {
    return row(entity);
  }

  @Override
  public ChangeBits changesOf(long entity) {
    return Objects.requireNonNull(lanesOf(entity).changes());
  }

  @Override
  public long bytes() {
    return Arrays.stream(lanesOfTable).filter(Objects::nonNull).mapToLong(LaneSet::bytes).sum();
  }

  @Override
  @Nullable Copy newCopy() {
    return null;
  }

  @Override
  Runnable prepareReset() {
    return () -> {};
  }

  @Override
  void trim() {
    // Each table trims its own rows.
  }

  /** Returns its pool in a table, or null if it has none there. */
  @Nullable P poolAt(int table) {
    @Nullable P[] pools = poolOfTable;
    return table >= 0 && table < pools.length ? pools[table] : null;
  }

  @SuppressWarnings("unchecked") // the array's own type checks the pool
  void setPool(int table, LaneSet<?> lanes) {
    if (table >= poolOfTable.length) {
      poolOfTable = Arrays.copyOf(poolOfTable, Math.max(table + 1, poolOfTable.length * 2));
      lanesOfTable = Arrays.copyOf(lanesOfTable, poolOfTable.length);
      updateFinders();
    }
    poolOfTable[table] = (P) lanes.pool();
    lanesOfTable[table] = lanes;
  }

  LaneSet<P> newLanes(IntToLongFunction entityOfRow) {
    return new LaneSet<>(binding(), columns(), entityOfRow).heardBy(writeListener());
  }

  void updateFinders() {
    for (int i = 0; i < finders.size(); i++) {
      index.lead(finders.get(i));
    }
  }

  private EcsException unreadable(long entity) {
    return Refusals.unreadable(entity, binding().name(), index);
  }
}
