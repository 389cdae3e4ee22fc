package dev.lanes.ecs.state.compare;

import dev.lanes.ecs.Difference;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's saved values between two systems, with whatever is queued counted in. */
public final class Trace {
  private final LongList entities;
  private final Map<Class<?>, PartTrace> parts = new LinkedHashMap<>();
  private final long hash;

  /** Shares what is as it was in an earlier trace, so that a tick's traces take little memory. */
  public Trace(Core core, @Nullable Trace earlier) {
    Latest latest = new Latest(core);
    SavedValues values = new SavedValues(core, core.resources(), "check determinism");
    entities = latest.entities();
    long sum = 0;
    for (int i = 0; i < entities.size(); i++) {
      sum = Checksum.mix(sum, entities.get(i));
    }
    for (Part<?, ?> part : core.parts().withEvents()) {
      PartTrace trace = new PartTrace(part, values);
      latest.visit(part, entities, trace);
      Class<?> type = part.binding().recordClass();
      PartTrace before = earlier == null ? trace : earlier.part(type);
      parts.put(type, before.hash() == trace.hash() ? before : trace);
      sum = Checksum.mix(sum, trace.hash());
    }
    hash = sum;
  }

  /** Returns a number that is the same on every JVM. */
  public long hash() {
    return hash;
  }

  public @Nullable Difference firstDifference(Trace other) {
    for (int i = 0; i < Math.max(entities.size(), other.entities.size()); i++) {
      if (entity(i) != other.entity(i)) {
        return inEntities(entity(i), other.entity(i));
      }
    }
    return parts.entrySet().stream()
        .map(part -> part.getValue().firstDifference(other.part(part.getKey())))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** Returns whether a later trace has another value for the field that a difference names. */
  public boolean differsAt(Difference place, Trace later) {
    Class<?> type = place.component();
    return type != null && part(type).differsAt(place, later.part(type));
  }

  private PartTrace part(Class<?> type) {
    return Objects.requireNonNull(parts.get(type));
  }

  private long entity(int position) {
    return position < entities.size() ? entities.get(position) : 0;
  }

  private static Difference inEntities(long ours, long theirs) {
    boolean isOurs = theirs == 0 || (ours != 0 && Handles.index(ours) <= Handles.index(theirs));
    return isOurs
        ? new Difference(Entity.of(ours), null, null, "alive", "not alive")
        : new Difference(Entity.of(theirs), null, null, "not alive", "alive");
  }
}
