package dev.lanes.ecs.state.compare;

import dev.lanes.ecs.Difference;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the first place where two worlds differ in what their checksums cover. */
public final class Diff {

  /** One of the two worlds. */
  private record Side(Core core, SavedValues values) {
    long entity(int slot) {
      EntityIndex entityIndex = core.index();
      return slot < entityIndex.slotCount() && entityIndex.isAlive(entityIndex.handle(slot))
          ? entityIndex.handle(slot)
          : 0;
    }

    Holding holding(int id, long owner) {
      Holding holding = new Holding(values);
      core.parts().withEvents().get(id).visit(owner, holding);
      return holding;
    }
  }

  /** What one part holds of one owner. */
  private static final class Holding implements Part.Visitor, SavedValues.Visitor {
    final List<@Nullable Entity> targets = new ArrayList<>();
    final List<Entity> sources = new ArrayList<>();
    final Map<String, Integer> readers = new TreeMap<>();
    final List<List<Value>> rows = new ArrayList<>();
    private final SavedValues values;

    Holding(SavedValues values) {
      this.values = values;
    }

    @Override
    public void row(Part<?, ?> part, long owner, long target, LaneSet<?> lanes, int row) {
      targets.add(Entity.of(target));
      rows.add(new ArrayList<>());
      values.visit(part, lanes, row, this);
    }

    @Override
    public void arrival(Part<?, ?> part, long source) {
      sources.add(Handles.entity(source));
    }

    @Override
    public void reader(Part<?, ?> part, String system, int read) {
      if (read > 0) {
        readers.put(system, read);
      }
    }

    @Override
    public void bits(SavedField leaf, int element, long bits) {
      rows.get(rows.size() - 1).add(new Value(leaf, element, bits, null));
    }

    @Override
    public void text(SavedField leaf, int element, @Nullable Object value) {
      rows.get(rows.size() - 1).add(Value.ofText(leaf, element, value));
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
    if (!Part.classes(one.parts().withEvents()).equals(Part.classes(other.parts().withEvents()))) {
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
    return found != null ? found : inParts(Part.NOBODY);
  }

  private @Nullable Difference inSlot(long entity, long other) {
    if (entity != other) {
      return new Difference(
          Entity.of(entity == 0 ? other : entity), null, null, describe(entity), describe(other));
    }
    return entity == 0 ? null : inParts(entity);
  }

  private @Nullable Difference inParts(long owner) {
    for (Part<?, ?> part : here.core.parts().inVisitingOrder()) {
      Part<?, ?> twin = there.core.parts().withEvents().get(part.id());
      // Most components are absent from both.
      boolean isAbsent = part.kind() == Kind.COMPONENT && !part.has(owner) && !twin.has(owner);
      Difference found = isAbsent ? null : inPart(part, owner);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private @Nullable Difference inPart(Part<?, ?> part, long owner) {
    int id = part.id();
    Holding ours = here.holding(id, owner);
    Holding theirs = there.holding(id, owner);
    if (!ours.targets.equals(theirs.targets) || !ours.readers.equals(theirs.readers)) {
      return new Difference(
          Entity.of(owner), type(id), null, describe(part, ours), describe(part, theirs));
    }
    if (!ours.sources.equals(theirs.sources)) {
      return new Difference(
          Entity.of(owner), type(id), null, "from " + ours.sources, "from " + theirs.sources);
    }
    Difference found = null;
    for (int i = 0; found == null && i < ours.rows.size(); i++) {
      Entity target = ours.targets.get(i);
      found =
          inRow(
              id,
              owner,
              target == null ? "" : " to " + target,
              ours.rows.get(i),
              theirs.rows.get(i));
    }
    return found;
  }

  private static String describe(Part<?, ?> part, Holding holding) {
    return switch (part.kind()) {
      case COMPONENT, SINGLETON -> holding.rows.isEmpty() ? "absent" : "present";
      case RELATION -> "to " + holding.targets;
      case EVENT ->
          holding.rows.size()
              + " unread"
              + (holding.readers.isEmpty() ? "" : ", but for " + holding.readers);
    };
  }

  private @Nullable Difference inRow(
      int id, long entity, String suffix, List<Value> one, List<Value> other) {
    for (int i = 0; i < one.size(); i++) {
      if (!one.get(i).isSame(other.get(i))) {
        return new Difference(
            Entity.of(entity),
            type(id),
            one.get(i).path(),
            one.get(i).describe() + suffix,
            other.get(i).describe() + suffix);
      }
    }
    return null;
  }

  private Class<? extends Record> type(int id) {
    return here.core.parts().withEvents().get(id).binding().recordClass();
  }

  private static String describe(long entity) {
    return entity == 0 ? "no entity" : String.valueOf(Entity.of(entity));
  }
}
