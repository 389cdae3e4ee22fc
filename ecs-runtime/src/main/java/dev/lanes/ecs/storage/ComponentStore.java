package dev.lanes.ecs.storage;

import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Locator;
import java.util.Arrays;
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
public final class ComponentStore<T extends Record, P> extends Store<T, P> implements Locator<P> {
  private final EntityIndex index;
  private @Nullable Object[] poolOfTable = new Object[0];
  private LaneSet<?>[] lanesOfTable = {};
  private final @Nullable LaneSet<P> ownLanes;
  private final @Nullable EdgeStore edges;
  private @Nullable EdgeView<?> edgeView;

  ComponentStore(int id, ComponentBinding<T, P> binding, EntityIndex index) {
    super(id, binding);
    this.index = index;
    ownLanes = kind() == Kind.COMPONENT ? null : LaneSet.defaults(binding);
    edges = kind() == Kind.RELATION ? new EdgeStore(this, index) : null;
  }

  @Override
  public ComponentStore<T, P> require(Kind needed) {
    super.require(needed);
    return this;
  }

  @Override
  public Record singleton() {
    return ownLanes().get(0);
  }

  @Override
  public void setSingleton(Record value) {
    ownLanes().set(0, value);
  }

  @Override
  public LaneSet<?> lanesOf(long entity) {
    return entity == NOBODY ? ownLanes() : lanesOfTable[EntityIndex.table(find(entity))];
  }

  @Override
  public int rowOf(long entity) {
    return entity == NOBODY ? 0 : EntityIndex.row(find(entity));
  }

  @Override
  public void keep(long entity) {
    // They are the world's own lanes.
  }

  @Override
  public void checkFits(LaneSet<?> lanes, int row, long entity) {
    // Its own lanes are no narrower.
  }

  @Override
  public <A> A accessor(Class<A> type, Function<Locator<P>, A> factory) {
    return accessor(type, factory, this);
  }

  /** Returns a singleton's one row, or a relation's payloads. */
  public LaneSet<P> ownLanes() {
    return Objects.requireNonNull(ownLanes);
  }

  /** Returns a relation's edges, or refuses any other store. */
  public EdgeStore edges() {
    return Objects.requireNonNull(require(Kind.RELATION).edges);
  }

  @Nullable EdgeView<?> edgeView() {
    return edgeView;
  }

  void setEdgeView(EdgeView<?> view) {
    edgeView = view;
  }

  @Override
  public Record get(long entity) {
    long place = find(entity);
    return binding().load(pool(place), EntityIndex.row(place));
  }

  @Override
  public void set(long entity, Record value) {
    long place = find(entity);
    binding().store(pool(place), EntityIndex.row(place), binding().recordClass().cast(value));
  }

  @Override
  public boolean has(long entity) {
    return poolAt(EntityIndex.table(index.place(entity))) != null;
  }

  @Override
  public long find(long entity) {
    long place = index.place(entity);
    if (poolAt(EntityIndex.table(place)) == null) {
      throw Refusals.unreadable(entity, require(Kind.COMPONENT).binding().name(), index);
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

  /** Returns this component's pool in a table, or null if it has none there. */
  @SuppressWarnings("unchecked") // only setPool writes the array
  @Nullable P poolAt(int table) {
    @Nullable Object[] pools = poolOfTable;
    return table >= 0 && table < pools.length ? (P) pools[table] : null;
  }

  void setPool(int table, LaneSet<?> lanes) {
    if (table >= poolOfTable.length) {
      poolOfTable = Arrays.copyOf(poolOfTable, Math.max(table + 1, poolOfTable.length * 2));
      lanesOfTable = Arrays.copyOf(lanesOfTable, poolOfTable.length);
    }
    poolOfTable[table] = lanes.pool();
    lanesOfTable[table] = lanes;
  }

  LaneSet<P> newLanes(IntToLongFunction entityOfRow) {
    return new LaneSet<>(binding(), columns(), entityOfRow);
  }
}
