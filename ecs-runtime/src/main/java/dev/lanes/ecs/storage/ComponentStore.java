package dev.lanes.ecs.storage;

import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Locator;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One component within one world: its pool in each table, and its staged values.
 *
 * @param <T> the component's record
 * @param <P> its generated pool
 */
public final class ComponentStore<T extends Record, P> implements Locator<P> {
  private final int id;
  private final ComponentBinding<T, P> binding;
  private final EntityIndex index;
  private final List<Column> columns;
  private final Staging<T, P> staging;
  private @Nullable Object[] poolOfTable = new Object[0];
  private @Nullable Object accessor;

  ComponentStore(int id, ComponentBinding<T, P> binding, EntityIndex index) {
    this.id = id;
    this.binding = binding;
    this.index = index;
    columns = Column.of(binding.fields());
    staging = new Staging<>(binding, columns);
  }

  /** Returns the rank of the component's saved name in its schema. */
  public int id() {
    return id;
  }

  public ComponentBinding<T, P> binding() {
    return binding;
  }

  public List<Column> columns() {
    return columns;
  }

  Staging<T, P> staging() {
    return staging;
  }

  public Record get(long entity) {
    long place = find(entity);
    return binding.load(pool(place), EntityIndex.row(place));
  }

  public void set(long entity, Record value) {
    long place = find(entity);
    binding.store(pool(place), EntityIndex.row(place), binding.recordClass().cast(value));
  }

  @Override
  public boolean has(long entity) {
    return poolAt(EntityIndex.table(index.place(entity))) != null;
  }

  @Override
  public long find(long entity) {
    long place = index.place(entity);
    if (poolAt(EntityIndex.table(place)) == null) {
      throw Refusals.unreadable(entity, binding.name(), index);
    }
    return place;
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // find() saw this component's pool there
  public P pool(long place) {
    return (P) poolOfTable[EntityIndex.table(place)];
  }

  @Override
  public <A> A accessor(Class<A> type, Function<Locator<P>, A> factory) {
    Object made = accessor;
    if (made == null) {
      made = factory.apply(this);
      accessor = made;
    }
    return type.cast(made);
  }

  /** Returns this component's pool in a table, or null if it has none there. */
  @SuppressWarnings("unchecked") // only setPool writes the array
  @Nullable P poolAt(int table) {
    @Nullable Object[] pools = poolOfTable;
    return table >= 0 && table < pools.length ? (P) pools[table] : null;
  }

  void setPool(int table, LaneSet<?> lanes) {
    if (table >= poolOfTable.length) {
      poolOfTable = Arrays.copyOf(poolOfTable, Math.max(table + 1, poolOfTable.length * 2));
    }
    poolOfTable[table] = lanes.pool();
  }

  LaneSet<P> newLanes(IntToLongFunction entityOfRow) {
    return new LaneSet<>(binding, columns, entityOfRow);
  }
}
