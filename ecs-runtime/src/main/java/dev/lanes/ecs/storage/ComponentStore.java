package dev.lanes.ecs.storage;

import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Locator;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One component within one world: its pool in each table, and its staged values. A singleton or a
 * relation is in no table, and has lanes of its own.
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
  private final Kind kind;
  private final boolean hasShapes;
  private final @Nullable LaneSet<P> ownLanes;
  private final @Nullable EdgeStore edges;
  private @Nullable EdgeView<?> edgeView;
  private int watchers;
  private @Nullable Object accessor;

  ComponentStore(int id, ComponentBinding<T, P> binding, EntityIndex index) {
    this.id = id;
    this.binding = binding;
    this.index = index;
    columns = Column.of(binding.fields());
    staging = new Staging<>(binding, columns);
    kind = Kind.of(binding);
    hasShapes = columns.stream().anyMatch(column -> !column.shape().isEmpty());
    ownLanes = kind == Kind.COMPONENT ? null : LaneSet.defaults(binding);
    edges = kind == Kind.RELATION ? new EdgeStore(this, index) : null;
  }

  public Kind kind() {
    return kind;
  }

  /** Returns this store, or refuses one of another kind. */
  public ComponentStore<T, P> require(Kind needed) {
    if (kind != needed) {
      throw kind.misused(binding.name(), needed);
    }
    return this;
  }

  /** Returns whether its record holds arrays. */
  public boolean hasShapes() {
    return hasShapes;
  }

  /** Returns a singleton's one row, or a relation's payloads. */
  public LaneSet<P> ownLanes() {
    return Objects.requireNonNull(ownLanes);
  }

  /** Returns a relation's edges, or refuses any other store. */
  public EdgeStore edges() {
    return Objects.requireNonNull(require(Kind.RELATION).edges);
  }

  /** Returns the number of one more system that visits its changes. */
  public int newWatcher() {
    return watchers++;
  }

  @Nullable EdgeView<?> edgeView() {
    return edgeView;
  }

  void setEdgeView(EdgeView<?> view) {
    edgeView = view;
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
      throw Refusals.unreadable(entity, require(Kind.COMPONENT).binding.name(), index);
    }
    return place;
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // find() saw this component's pool there
  public P pool(long place) {
    return (P) poolOfTable[EntityIndex.table(place)];
  }

  @Override
  public P ownPool() {
    return ownLanes().pool();
  }

  @Override
  public boolean hasEdge(long source, long target) {
    return edges().find(source, target) != Graph.NONE;
  }

  @Override
  public int edge(long source, long target) {
    int edge = edges().find(source, target);
    if (edge == Graph.NONE) {
      throw Refusals.ofEdge(
          "read or write",
          edges(),
          source,
          target,
          "it did not exist at the last update(). Check has first, or relate and call update().");
    }
    return edge;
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
