package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Epoch;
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
  private @Nullable P[] poolOfTable;
  private LaneSet<?>[] lanesOfTable = {};
  private final @Nullable LaneSet<P> ownLanes;
  private final @Nullable EdgeStore edges;
  private @Nullable EdgeView<?> edgeView;

  ComponentStore(int id, ComponentBinding<T, P> binding, EntityIndex index, Epoch epoch) {
    super(id, binding, epoch);
    this.index = index;
    poolOfTable = binding.noPools();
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
  public boolean has(long entity) {
    return poolAt(index.tableOf(entity)) != null;
  }

  private EcsException unreadable(long entity) {
    return Refusals.unreadable(entity, require(Kind.COMPONENT).binding().name(), index);
  }

  @Override
  public P ownPool() {
    LaneSet<P> lanes = ownLanes;
    if (lanes == null) {
      throw Refusals.stale(binding().name() + " is no longer a singleton");
    }
    return lanes.pool();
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
          "it did not exist at the last update(), and a relate takes effect only then. Check has first.");
    }
    return edge;
  }

  /** Returns this component's pool in a table, or null if it has none there. */
  @Nullable P poolAt(int table) {
    @Nullable P[] pools = poolOfTable;
    return table >= 0 && table < pools.length ? pools[table] : null;
  }

  @SuppressWarnings("unchecked") // the array's own type checks the pool
  void setPool(int table, LaneSet<?> lanes) {
    if (table >= poolOfTable.length) {
      poolOfTable = Arrays.copyOf(poolOfTable, Math.max(table + 1, poolOfTable.length * 2));
      lanesOfTable = Arrays.copyOf(lanesOfTable, poolOfTable.length);
    }
    poolOfTable[table] = (P) lanes.pool();
    lanesOfTable[table] = lanes;
  }

  LaneSet<P> newLanes(IntToLongFunction entityOfRow) {
    return new LaneSet<>(binding(), columns(), entityOfRow);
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
  public Record get(long entity) {
    return binding().load(pool(poolOfTable, entity), row(entity));
  }

  @Override
  public void set(long entity, Record value) {
    binding().store(pool(poolOfTable, entity), row(entity), binding().recordClass().cast(value));
  }

  @Override
  public LaneSet<?> lanesOf(long entity) {
    if (entity != NOBODY && !has(entity)) {
      throw unreadable(entity);
    }
    return entity == NOBODY ? ownLanes() : lanesOfTable[index.tableOfSlot(Handles.index(entity))];
  }

  @Override
  public int rowOf(long entity) {
    return entity == NOBODY ? 0 : row(entity);
  }

  @Override
  public ChangeBits changesOf(long entity) {
    return Objects.requireNonNull(lanesOf(entity).changes());
  }

  @Override
  public int changeRowOf(long entity) {
    return row(entity);
  }
}
