package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.tooling.Row;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What holds a record's fields: a singleton, an entity's component, or with a target, an edge. */
public record Owner(ComponentType<?> type, @Nullable Entity entity, @Nullable Entity target) {
  /** Refuses handles that don't suit the kind of type. */
  public Owner {
    if ((entity == null) != (Types.is(type, Trait.SINGLETON) || Types.is(type, Trait.EVENT))
        || (target != null) != Types.is(type, Trait.RELATION)) {
      throw Refusal.malformed(
          "A component needs an entity, a relation a target too, and a singleton neither.");
    }
  }

  /** Returns the same place with other handles. */
  public Owner map(UnaryOperator<Entity> handles) {
    return new Owner(
        type,
        entity == null ? null : handles.apply(entity),
        target == null ? null : handles.apply(target));
  }

  /** Returns a copy of the values, which must exist. */
  public Row row(AnyWorld world) {
    return Row.of(world, type, Entity.bitsOf(entity), Entity.bitsOf(target));
  }

  /** Writes some of the fields, in a save's JSON, or refuses them all. */
  public void patch(AnyWorld world, JsonNode fields) {
    ObjectNode patch = Json.object().put("selection", true);
    ArrayNode entities = patch.putArray("entities");
    if (entity == null) {
      patch.putObject("singletons").set(type.name(), fields);
    } else if (target == null) {
      entities
          .addObject()
          .put("id", Ids.of(entity))
          .putObject("components")
          .set(type.name(), fields);
    } else {
      ObjectNode edge = patch.putObject("relations").putArray(type.name()).addObject();
      edge.put("source", Ids.of(entity)).put("target", Ids.of(target)).set("fields", fields);
    }
    try {
      Saves.apply(world, Json.bytes(patch));
    } catch (SaveException refused) {
      throw refusal(refused);
    }
  }

  /** Returns the refusal of a save that the inspector wrote around a typed value. */
  public static Refusal refusal(SaveException refused) {
    // What precedes the colon is a position in a file that the user never saw.
    return Refusal.invalid(Refusal.plain(refused).replaceFirst("^.*?: ", ""));
  }
}
