package dev.lanes.ecs.inspector.time;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Json;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.tooling.Probe;
import dev.lanes.ecs.tooling.Row;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What differs between a moment and the one before it. */
final class Comparison {
  private static final int MAX_NAMED = 8;
  private static final int MAX_VALUES = 100;

  private final Types types;
  private final AnyWorld before;
  private final AnyWorld after;
  private final @Nullable Trace trace;

  Comparison(Types types, Moment earlier, Moment later) {
    this.types = types;
    before = earlier.snapshot().toWorld();
    after = later.snapshot().toWorld();
    trace = later.trace();
  }

  JsonNode toJson(@Nullable Entity selected, @Nullable Watched field) {
    ObjectNode json = Json.object().put("isEdit", trace == null);
    addGroups(json.putArray("groups"));
    ArrayNode values = json.putArray("values");
    for (ComponentType<?> type : types.schema().components()) {
      if (Types.is(type, Trait.SINGLETON)) {
        addValues(values, type, 0);
      } else if (selected != null) {
        addValues(values, type, selected.bits());
      }
    }
    return json.put("writer", field == null ? "" : writerOf(field));
  }

  private String writerOf(Watched field) {
    boolean hasChanged = hasChanged(field);
    if (trace == null) {
      return hasChanged ? "Written by an edit in this page." : "This edit did not change it.";
    }
    return trace.explain(field, hasChanged);
  }

  private void addGroups(ArrayNode json) {
    List<Entity> now = after.entities();
    addGroup(json, "spawned", now, entity -> !before.isAlive(entity));
    addGroup(json, "despawned", before.entities(), entity -> !after.isAlive(entity));
    List<Entity> lasting = now.stream().filter(before::isAlive).toList();
    for (ComponentType<?> type : types.schema().components()) {
      if (!Types.is(type, Trait.SINGLETON)) {
        Predicate<Entity> had = entity -> before.has(entity, type.recordClass());
        Predicate<Entity> has = entity -> after.has(entity, type.recordClass());
        addGroup(json, "gained " + type.name(), lasting, has.and(had.negate()));
        addGroup(json, "lost " + type.name(), lasting, had.and(has.negate()));
        addGroup(
            json,
            "changed " + type.name(),
            lasting,
            had.and(has).and(entity -> !Row.isSame(before, after, type, entity.bits())));
      }
    }
    if (before instanceof World first && after instanceof World second) {
      for (ComponentType<?> type : types.schema().relations()) {
        Class<? extends Record> relation = type.recordClass();
        addGroup(
            json,
            "changed " + type.name() + " edges",
            lasting,
            entity -> !first.targets(entity, relation).equals(second.targets(entity, relation)));
      }
    }
  }

  private static void addGroup(
      ArrayNode json, String what, List<Entity> among, Predicate<Entity> test) {
    List<Entity> found = among.stream().filter(test).toList();
    if (!found.isEmpty()) {
      ObjectNode group = json.addObject().put("what", what).put("count", found.size());
      group.set("first", Ids.toJson(found.subList(0, Math.min(found.size(), MAX_NAMED))));
    }
  }

  private void addValues(ArrayNode json, ComponentType<?> type, long owner) {
    for (Probe probe : types.probes(type)) {
      Watched value = new Watched(probe, owner);
      if (json.size() < MAX_VALUES && hasChanged(value)) {
        json.addObject()
            .put("label", probe.label())
            .put("before", text(before, value))
            .put("after", text(after, value))
            .put("writers", trace == null ? "" : trace.knownWriters(value));
      }
    }
  }

  private boolean hasChanged(Watched value) {
    if (!value.isIn(before) || !value.isIn(after)) {
      return value.isIn(before) || value.isIn(after);
    }
    Probe probe = value.probe();
    return !Row.isSame(probe.read(before, value.owner()), probe.read(after, value.owner()));
  }

  private static String text(AnyWorld world, Watched value) {
    Probe probe = value.probe();
    if (!value.isIn(world)) {
      return "absent";
    }
    return probe.dtype() == DType.OBJECT
        ? "…"
        : Objects.toString(probe.text(probe.read(world, value.owner())));
  }
}
