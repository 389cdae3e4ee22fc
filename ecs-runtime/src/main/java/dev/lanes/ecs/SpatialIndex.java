package dev.lanes.ecs;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.grid.Grid;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.FilteredQuery;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Stream;

/**
 * Finds the entities of a query by where they are, in two dimensions or three.
 *
 * <p>It holds their coordinates as of the last {@link #refresh}, and leaves out any that is NaN or
 * infinite. The order of its answers depends only on the entities' handles and coordinates.
 * Searches make no garbage, and any number of threads may search at once.
 *
 * <p>After an {@code update()}, a restore or a load, the first search refreshes it. In a parallel
 * system, or a job that has declared its access, such a search is refused instead. An observer's
 * search leaves out the entities that have already left the query in that update, and misses new
 * ones.
 */
public final class SpatialIndex {
  /** Takes two entities' {@link Entity#bits()}. */
  @FunctionalInterface
  public interface PairVisitor {
    /** The first has the lower index. */
    void visit(long first, long second);
  }

  private interface Coordinate {
    void read(EntityIndex entities, int[] slots, int count, double[] values);
  }

  private final Query query;
  private final Core core;
  private final Coordinate[] coordinates;
  private final Grid grid;

  /** Serves the world's own thread, which then needs no pool unless its searches nest. */
  private final Neighbours first;

  private final ThreadLocal<Deque<Neighbours>> idle = ThreadLocal.withInitial(ArrayDeque::new);
  private final IntPredicate isStillThere = this::isStillThere;
  private long refreshedAt = -1;
  private long rowsVersion;

  /** Each point's handle, if the world has observers: they search while entities come and go. */
  private long[] handles = {};

  private boolean hasHandles;

  private SpatialIndex(Query query, double cellSize, Stream<Coordinate> coordinates) {
    this.query = query;
    this.coordinates = coordinates.toArray(Coordinate[]::new);
    core = ((FilteredQuery) query).core();
    if (!(cellSize > 0 && Double.isFinite(cellSize) && Double.isFinite(1 / cellSize))) {
      throw new EcsException(
          "A spatial index cannot have cells of size "
              + cellSize
              + ". Pass about the radius that you search most.");
    }
    if (this.coordinates.length < 2 || this.coordinates.length > 3) {
      throw new EcsException(
          "A spatial index cannot have "
              + this.coordinates.length
              + " coordinates. Pass two or three.");
    }
    grid = new Grid(cellSize, this.coordinates.length);
    first = new Neighbours(grid, core.index(), null);
  }

  /**
   * Returns an index over two or three fields of one query, such as {@code PositionPool.x(query)}.
   *
   * @param cellSize about the radius that is searched most. It changes only speed and order.
   */
  public static SpatialIndex of(double cellSize, FloatField first, FloatField... others) {
    List<FloatField> fields = Stream.concat(Stream.of(first), Arrays.stream(others)).toList();
    for (FloatField field : fields) {
      if (!field.query().equals(first.query()) || !field.shape().isEmpty()) {
        throw new EcsException(
            "A spatial index needs one number for each entity of one query, and "
                + field
                + " is not that. Take the fields from the same query, and an array's elements with at.");
      }
    }
    return new SpatialIndex(first.query(), cellSize, fields.stream().map(OfField::new));
  }

  /**
   * As {@link #of(double, FloatField, FloatField...)}, but for any query of either kind of world.
   * It takes longer to refresh.
   *
   * @param coordinates each maps {@link Entity#bits()} to a coordinate, as {@code positions::x}
   *     does
   */
  public static SpatialIndex of(double cellSize, Query query, LongToDoubleFunction... coordinates) {
    return new SpatialIndex(
        query, cellSize, List.of(coordinates).stream().map(SpatialIndex::ofFunction));
  }

  /** Reads every coordinate again. Nothing may be searching it meanwhile. */
  public void refresh() {
    refreshedAt = -1;
    int count = query.size();
    int[] slots = grid.reserve(count);
    core.own(query).copySlots(slots);
    core.beginIteration();
    try {
      for (int axis = 0; axis < coordinates.length; axis++) {
        coordinates[axis].read(core.index(), slots, count, grid.coordinates(axis));
      }
    } finally {
      core.endIteration();
    }
    grid.build(count, core.index().slotCount());
    hasHandles = !core.listeners().isEmpty();
    if (hasHandles && handles.length < count) {
      handles = new long[slots.length];
    }
    for (int point = 0; hasHandles && point < count; point++) {
      handles[point] = core.index().handle(slots[point]);
    }
    rowsVersion = core.rowsVersion();
    refreshedAt = core.updates();
  }

  /** Returns the entities that are at most a radius from a point. */
  public Neighbours within(double x, double y, double radius) {
    Neighbours found = search(2, radius);
    grid.within(x, y, 0, radius, found.hits);
    return found;
  }

  /** As {@link #within(double, double, double)}, in three dimensions. */
  public Neighbours within(double x, double y, double z, double radius) {
    Neighbours found = search(3, radius);
    grid.within(x, y, z, radius, found.hits);
    return found;
  }

  /** Returns the entities in a rectangle, its edges included. */
  public Neighbours inBox(double minX, double minY, double maxX, double maxY) {
    Neighbours found = search(2, 0);
    grid.inBox(minX, minY, 0, maxX, maxY, 0, found.hits);
    return found;
  }

  /** As {@link #inBox(double, double, double, double)}, in three dimensions. */
  public Neighbours inBox(
      double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    Neighbours found = search(3, 0);
    grid.inBox(minX, minY, minZ, maxX, maxY, maxZ, found.hits);
    return found;
  }

  /**
   * Returns the {@link Entity#bits()} of the nearest entity, or 0 if none is within a distance,
   * which may be infinite. A tie goes to the lowest index.
   *
   * @param except the bits of an entity to pass over, such as the one that asks, or 0
   */
  public long nearest(double x, double y, double distance, long except) {
    return nearest(search(2, distance), x, y, 0, distance, except);
  }

  /** As {@link #nearest(double, double, double, long)}, in three dimensions. */
  public long nearest(double x, double y, double z, double distance, long except) {
    return nearest(search(3, distance), x, y, z, distance, except);
  }

  /** Visits, once each, the pairs of entities that are at most a distance apart. */
  public void forEachPair(double distance, PairVisitor visitor) {
    Neighbours all = search(coordinates.length, distance);
    grid.within(0, 0, 0, Double.POSITIVE_INFINITY, all.hits);
    Neighbours near = search(coordinates.length, distance);
    core.beginIteration();
    try {
      while (all.next()) {
        long first = all.entityBits();
        grid.within(all.x(), all.y(), all.z(), distance, near.hits);
        for (int hit = 0; hit < near.hits.size(); hit++) {
          int slot = grid.slot(near.hits.point(hit));
          if (slot > Handles.index(first)) {
            visitor.visit(first, core.index().handle(slot));
          }
        }
      }
    } finally {
      core.endIteration();
      near.stop();
    }
  }

  private long nearest(
      Neighbours scratch, double x, double y, double z, double distance, long except) {
    int exceptSlot = core.index().isPlaced(except) ? Handles.index(except) : -1;
    int nearest = grid.nearest(x, y, z, distance, exceptSlot, scratch.hits);
    scratch.stop();
    return nearest < 0 ? 0 : core.index().handle(nearest);
  }

  private Neighbours search(int dimensions, double distance) {
    if (dimensions != coordinates.length || !(distance >= 0) || isStale()) {
      prepare(dimensions, distance);
    }
    Neighbours found = first;
    if (found.isOpen() || core.isShared()) {
      Deque<Neighbours> own = idle.get();
      found = own.isEmpty() ? new Neighbours(grid, core.index(), own) : own.pop();
    }
    found.hits.keepOnly(rowsVersion == core.rowsVersion() ? null : isStillThere);
    return found.open();
  }

  private boolean isStale() {
    return refreshedAt != core.updates() || (!hasHandles && rowsVersion != core.rowsVersion());
  }

  private boolean isStillThere(int point) {
    return query.contains(handles[point]);
  }

  private void prepare(int dimensions, double distance) {
    if (dimensions != coordinates.length) {
      throw new EcsException(
          "This spatial index has %d coordinates, not %d. Call the method that takes %1$d."
              .formatted(coordinates.length, dimensions));
    }
    if (!(distance >= 0)) {
      throw new EcsException(
          "Cannot search within a distance of " + distance + ". Pass a number from 0.");
    }
    if (core.isShared()) {
      throw new EcsException(
          "The spatial index of "
              + query
              + " has not been refreshed since the last update() or restore, and other threads may be running."
              + " Call refresh() before this system, as in Job.of(\"index\", (world, dt) -> index.refresh()).");
    }
    refresh();
  }

  private static Coordinate ofFunction(LongToDoubleFunction function) {
    return (entities, slots, count, values) -> {
      for (int i = 0; i < count; i++) {
        values[i] = function.applyAsDouble(entities.handle(slots[i]));
      }
    };
  }

  private static final class OfField implements Coordinate {
    private final FloatField field;
    private float[] floats = {};

    OfField(FloatField field) {
      this.field = field;
    }

    @Override
    public void read(EntityIndex entities, int[] slots, int count, double[] values) {
      if (floats.length < values.length) {
        floats = new float[values.length];
      }
      field.copyTo(floats, 0);
      for (int i = 0; i < count; i++) {
        values[i] = floats[i];
      }
    }
  }
}
