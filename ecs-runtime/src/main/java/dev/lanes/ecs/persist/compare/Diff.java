package dev.lanes.ecs.persist.compare;

import dev.lanes.ecs.Difference;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.persist.Wording;
import dev.lanes.ecs.persist.image.SavedField;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EdgeStore;
import dev.lanes.ecs.storage.Graph;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.LaneSet;
import dev.lanes.ecs.storage.Resources;
import dev.lanes.ecs.storage.Roster;
import dev.lanes.ecs.storage.Store;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the first place where two worlds differ in what their checksums cover. */
public final class Diff {
  /** One saved value. A codec's bytes are held as text, so that two can be compared. */
  private record Value(SavedField leaf, int element, long bits, @Nullable String text) {
    boolean isSame(Value other) {
      return bits == other.bits && Objects.equals(text, other.text);
    }
  }

  /** One of the two worlds. */
  private record Side(Core core, SavedValues values) {
    long entity(int slot) {
      Roster roster = core.index();
      return slot < roster.slotCount() && roster.isAlive(roster.handle(slot))
          ? roster.handle(slot)
          : 0;
    }

    Store<?, ?> store(int id) {
      return core.components().all().get(id);
    }

    List<Value> row(int id, long entity) {
      return row(id, store(id).lanesOf(entity), store(id).rowOf(entity));
    }

    List<Value> row(int id, LaneSet<?> lanes, int row) {
      List<Value> found = new ArrayList<>();
      values.visit(
          store(id),
          lanes,
          row,
          (leaf, element, bits, value) ->
              found.add(
                  new Value(
                      leaf,
                      element,
                      bits,
                      value instanceof byte[] bytes
                          ? HexFormat.of().formatHex(bytes)
                          : (String) value)));
      return found;
    }

    /** Returns the other ends of the edges that have this end at an entity. */
    List<Entity> neighbours(int relation, long entity, int end) {
      List<Entity> found = new ArrayList<>();
      EdgeStore edges = core.relations().get(relation);
      for (int edge = edges.current().first(Handles.index(entity), end);
          edge != Graph.NONE;
          edge = edges.current().after(edge, end)) {
        found.add(Handles.entity(edges.end(edge, 1 - end)));
      }
      return found;
    }

    List<Value> payload(int relation, long source, Entity target) {
      EdgeStore edges = core.relations().get(relation);
      return row(edges.store().id(), edges.store().ownLanes(), edges.find(source, target.bits()));
    }
  }

  private final Side here;
  private final Side there;

  private Diff(Core one, Core other) {
    // A world made from a snapshot has no resources of its own.
    Resources both = other.resources().before(one.resources());
    here = new Side(one, new SavedValues(one, one.resources(), "compare the worlds"));
    there = new Side(other, new SavedValues(other, both, "compare the worlds"));
  }

  public static @Nullable Difference first(Core one, Core other) {
    one.requireNothingQueued("compare the worlds");
    other.requireNothingQueued("compare the worlds");
    if (!Store.classes(one.components().all()).equals(Store.classes(other.components().all()))) {
      throw new EcsException(
          "Cannot compare worlds of schemas %s and %s, which have different components. Load one into the other's schema with Saves."
              .formatted(one.schema().name(), other.schema().name()));
    }
    return new Diff(one, other).first();
  }

  private @Nullable Difference first() {
    int slots = Math.max(here.core.index().slotCount(), there.core.index().slotCount());
    Difference found = null;
    for (int slot = 0; found == null && slot < slots; slot++) {
      found = inSlot(here.entity(slot), there.entity(slot));
    }
    for (Store<?, ?> store : here.core.components().singletons()) {
      found = found != null ? found : inComponent(store.id(), Store.NOBODY);
    }
    return found;
  }

  private @Nullable Difference inSlot(long entity, long other) {
    if (entity != other) {
      return new Difference(
          Entity.of(entity == 0 ? other : entity), null, null, describe(entity), describe(other));
    }
    Difference found = null;
    for (int id = 0;
        entity != 0 && found == null && id < here.core.components().all().size();
        id++) {
      boolean has = here.store(id).has(entity);
      if (has != there.store(id).has(entity)) {
        return new Difference(
            Entity.of(entity),
            type(id),
            null,
            has ? "present" : "absent",
            has ? "absent" : "present");
      }
      found = has ? inComponent(id, entity) : null;
    }
    for (int r = 0; entity != 0 && found == null && r < here.core.relations().size(); r++) {
      found = inEdges(r, entity);
    }
    return found;
  }

  private @Nullable Difference inComponent(int id, long entity) {
    return inRow(id, entity, "", here.row(id, entity), there.row(id, entity));
  }

  private @Nullable Difference inEdges(int relation, long source) {
    int id = here.core.relations().get(relation).store().id();
    for (int end = Graph.SOURCE; end <= Graph.TARGET; end++) {
      List<Entity> ours = here.neighbours(relation, source, end);
      List<Entity> theirs = there.neighbours(relation, source, end);
      if (!ours.equals(theirs)) {
        String way = end == Graph.SOURCE ? "to " : "from ";
        return new Difference(Entity.of(source), type(id), null, way + ours, way + theirs);
      }
    }
    List<Entity> targets = here.neighbours(relation, source, Graph.SOURCE);
    Difference found = null;
    for (int i = 0; found == null && i < targets.size(); i++) {
      Entity target = targets.get(i);
      found =
          inRow(
              id,
              source,
              " to " + target,
              here.payload(relation, source, target),
              there.payload(relation, source, target));
    }
    return found;
  }

  private @Nullable Difference inRow(
      int id, long entity, String suffix, List<Value> one, List<Value> other) {
    for (int i = 0; i < one.size(); i++) {
      if (!one.get(i).isSame(other.get(i))) {
        return new Difference(
            Entity.of(entity),
            type(id),
            path(one.get(i)),
            describe(one.get(i)) + suffix,
            describe(other.get(i)) + suffix);
      }
    }
    return null;
  }

  private Class<? extends Record> type(int id) {
    return here.store(id).binding().recordClass();
  }

  private static String path(Value value) {
    StringBuilder indexes = new StringBuilder();
    int[] shape = value.leaf.fullShape();
    for (int d = shape.length - 1, rest = value.element; d >= 0; rest /= shape[d--]) {
      indexes.insert(0, "[" + rest % shape[d] + "]");
    }
    return value.leaf.node().path() + indexes;
  }

  private static String describe(long entity) {
    return entity == 0 ? "no entity" : String.valueOf(Entity.of(entity));
  }

  private static String describe(Value value) {
    DType dtype = value.leaf.node().dtype();
    if (value.leaf.hasCodec() || dtype == null) {
      return "MessagePack " + value.text;
    }
    long bits = value.bits;
    List<String> constants = value.leaf.node().enumConstants();
    return switch (dtype) {
      case BOOL -> String.valueOf(bits != 0);
      case UINT8 -> String.valueOf(bits & 0xFF);
      case UINT16 -> String.valueOf(bits & 0xFFFF);
      case UINT32 -> String.valueOf(bits & 0xFFFF_FFFFL);
      case FLOAT32 -> String.valueOf(Float.intBitsToFloat((int) bits));
      case FLOAT64 -> String.valueOf(Double.longBitsToDouble(bits));
      case ENTITY -> String.valueOf(Entity.of(bits));
      case ENUM -> bits < 1 || bits > constants.size() ? "null" : constants.get((int) bits - 1);
      case STRING -> value.text == null ? "null" : Wording.quote(value.text);
      case INT8, INT16, INT32, INT64, OBJECT, AUTO -> String.valueOf(bits);
    };
  }
}
