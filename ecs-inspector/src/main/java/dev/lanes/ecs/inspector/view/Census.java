package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.fixed.FixedWorld;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How many entities have each set of components, and the bytes of their rows. */
public final class Census {
  private static final int REFERENCE_BYTES = 4;

  private final Map<List<Class<? extends Record>>, Integer> counts = new LinkedHashMap<>();
  private final AnyWorld world;

  /** Starts with nothing counted. */
  public Census(AnyWorld world) {
    this.world = world;
  }

  /** Counts a world that has archetypes. For the world's thread. */
  public Census countArchetypes() {
    world.query().forEachArchetype(table -> counts.put(table.components(), table.size()));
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
            rowBytes += bytes(world.schema().component(component).fields());
          }
          item.put("bytes", rowBytes * count);
        });
    return json;
  }

  private long bytes(List<FieldInfo> fields) {
    long sum = 0;
    for (FieldInfo field : fields) {
      DType dtype = field.dtype();
      long element = dtype == null ? bytes(field.fields()) : bytes(dtype);
      sum += element * field.shape().stream().reduce(1, Math::multiplyExact);
    }
    return sum;
  }

  private int bytes(DType dtype) {
    return switch (dtype) {
      case BOOL, INT8, UINT8 -> 1;
      case INT16, UINT16, ENUM -> 2;
      case INT32, UINT32, FLOAT32 -> 4;
      case INT64, FLOAT64 -> 8;
      case ENTITY -> handleBytes();
      default -> REFERENCE_BYTES;
    };
  }

  private int handleBytes() {
    return world instanceof FixedWorld ? 4 : 8;
  }
}
