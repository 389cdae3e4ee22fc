package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.MemoryUse;
import dev.lanes.ecs.fixed.FixedWorld;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How many entities have each set of components, and the bytes that their rows fill and reserve.
 */
public final class Census {

  private final Map<List<Class<? extends Record>>, Integer> counts = new LinkedHashMap<>();
  private final AnyWorld world;
  private final MemoryUse memory;

  /** Starts with nothing counted. For the world's thread. */
  public Census(AnyWorld world) {
    this.world = world;
    memory = world.memory();
  }

  /** Counts a world that has archetypes. For the world's thread. */
  public Census countArchetypes() {
    world
        .query()
        .withDisabled()
        .forEachArchetype(table -> counts.put(table.components(), table.size()));
    return this;
  }

  /** Counts one entity of a fixed world, if it is still alive. For the world's thread. */
  public void count(long entity) {
    if (world.isAlive(entity)) {
      counts.merge(world.componentsOf(entity), 1, Integer::sum);
    }
  }

  /** Describes each set. */
  public JsonNode toJson() {
    ArrayNode json = Json.array();
    counts.forEach(
        (components, count) -> {
          ObjectNode item = json.addObject().put("count", count);
          ArrayNode names = item.putArray("components");
          long rowBytes = handleBytes();
          for (Class<? extends Record> component : components) {
            names.add(world.schema().component(component).name());
            rowBytes += memory.rowBytes(component);
          }
          item.put("bytes", rowBytes * count).put("reserved", memory.byArchetype().get(components));
        });
    return json;
  }

  private int handleBytes() {
    return world instanceof FixedWorld ? 4 : 8;
  }
}
