package dev.lanes.ecs.tooling;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.lanes.Elements;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Part;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A copy of one record's stored values. Unlike a record, it may hold what a constructor refuses.
 */
public final class Row {
  private final ComponentType<?> type;
  private final LaneSet<?> lanes;

  private Row(ComponentType<?> type, LaneSet<?> from, int row) {
    this.type = type;
    lanes = from.blank(1);
    lanes.copyRow(from, row, 0);
  }

  /** Copies a component; a singleton, whose owner is 0; or with a target, a payload. */
  public static Row of(AnyWorld world, ComponentType<?> type, long owner, long target) {
    Part<?, ?> part = Worlds.part(world, type);
    return new Row(type, part.lanesOf(owner), part.rowOf(owner, target));
  }

  /** Copies a record. */
  public static Row of(ComponentType<?> type, Record value) {
    Row row = defaults(type);
    row.lanes.set(0, value);
    return row;
  }

  /** Copies the only event of a type that a world has ever had. */
  public static Row firstEvent(AnyWorld world, ComponentType<?> type) {
    return new Row(type, Internals.core(world).events().of(Worlds.binding(type)).lanesOf(0), 0);
  }

  /** Returns the defaults of a type. */
  public static Row defaults(ComponentType<?> type) {
    return new Row(type, LaneSet.defaults(Worlds.binding(type)), 0);
  }

  /** Queues an entity with these components. */
  public static Entity spawn(AnyWorld world, List<Row> rows) {
    LaneSet<?>[] sets = rows.stream().map(row -> row.lanes).toArray(LaneSet<?>[]::new);
    return Handles.entity(
        Internals.core(world).changes().spawnCopy(sets, new int[sets.length], sets.length));
  }

  /** Returns whether an owner has equal values of a type in two worlds, both of which have it. */
  public static boolean isSame(AnyWorld a, AnyWorld b, ComponentType<?> type, long owner) {
    Part<?, ?> first = Worlds.part(a, type);
    Part<?, ?> second = Worlds.part(b, type);
    return isSame(
        first.lanesOf(owner),
        first.rowOf(owner, Part.NOBODY),
        second.lanesOf(owner),
        second.rowOf(owner, Part.NOBODY));
  }

  /** Returns whether two results of {@link Probe#read} are equal. Objects must be the same one. */
  @SuppressWarnings({"ReferenceEquality", "exports"}) // a user's equals could throw
  public static boolean isSame(@Nullable Object a, @Nullable Object b) {
    if (!(a instanceof Elements) && !(b instanceof Elements)) {
      return (a instanceof String || a instanceof Long) ? a.equals(b) : a == b;
    }
    if (!(a instanceof Elements first && b instanceof Elements second)) {
      return ((Elements) Objects.requireNonNullElse(a, b)).size() == 0;
    }
    boolean isSame = first.size() == second.size();
    for (int at = 0; isSame && at < first.size(); at++) {
      isSame = isSame(first.lanes(), at, second.lanes(), at);
    }
    return isSame;
  }

  private static boolean isSame(LaneSet<?> a, int rowOfA, LaneSet<?> b, int rowOfB) {
    for (int c = 0; c < a.columns().size(); c++) {
      for (int e = 0; e < a.columns().get(c).width(); e++) {
        boolean isSame =
            a.lane(c, e) instanceof Object[]
                ? isSame(a.reference(c, e, rowOfA), b.reference(c, e, rowOfB))
                : a.bits(c, e, rowOfA) == b.bits(c, e, rowOfB);
        if (!isSame) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns whose values these are. */
  public ComponentType<?> type() {
    return type;
  }

  /** Runs the record's constructor, which may throw anything. */
  public Record toRecord() {
    return lanes.get(0);
  }

  /** Returns whether another row of its type has equal values. */
  public boolean isSame(Row other) {
    return isSame(lanes, 0, other.lanes, 0);
  }

  /** Overwrites a value that is no string or object. */
  public void setBits(Probe probe, long bits) {
    lanes.setBits(probe.column(), probe.element(), 0, bits);
  }

  /** Queues adding it to a live entity that lacks the component. */
  public void addTo(AnyWorld world, Entity entity) {
    Internals.core(world).changes().addCopy(entity.bits(), Worlds.part(world, type), lanes, 0);
  }

  /** Overwrites the singleton. */
  public void setSingleton(AnyWorld world) {
    Worlds.part(world, type).overwrite(Part.NOBODY, lanes, 0);
  }

  /** Sends it as an event. */
  public void send(AnyWorld world) {
    Internals.core(world).events().of(Worlds.binding(type)).append(lanes, 0, 1);
  }
}
