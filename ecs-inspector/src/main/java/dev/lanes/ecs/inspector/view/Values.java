package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of some entities' values and the singletons', which any thread may then read. */
public final class Values {
  private final WorldSchema schema;
  private final byte[] save;

  private Values(WorldSchema schema, byte[] save) {
    this.schema = schema;
    this.save = save;
  }

  /** Copies entities, the edges from them, and singletons. For the world's thread. */
  public static Values of(
      AnyWorld world, List<Entity> entities, List<ComponentType<?>> singletons) {
    List<SaveOption> options = new ArrayList<>();
    options.addAll(List.of(SaveOption.json(), SaveOption.allFields(), SaveOption.only(entities)));
    singletons.forEach(type -> options.add(SaveOption.singleton(type.recordClass())));
    try {
      return new Values(world.schema(), Saves.toBytes(world, options.toArray(SaveOption[]::new)));
    } catch (SaveException failure) {
      throw Refusal.of(failure);
    }
  }

  /** Copies one record. For the world's thread. */
  public static Form formOf(AnyWorld world, Owner owner) {
    Entity entity = owner.entity();
    Values values =
        entity == null
            ? of(world, List.of(), List.of(owner.type()))
            : of(world, List.of(Ids.alive(world, entity)), List.of());
    return values.forms().stream()
        .filter(form -> form.owner().equals(owner))
        .findFirst()
        .orElseThrow(
            () -> new Refusal(410, "The entity no longer has " + owner.type().name() + "."));
  }

  /** Returns each singleton, then each component, then each edge. */
  public List<Form> forms() {
    JsonNode json = Json.ofSave(save);

    List<Form> forms = new ArrayList<>();
    addComponents(forms, null, json.path("singletons"));
    for (JsonNode entity : json.path("entities")) {
      addComponents(forms, id(entity, "id"), entity.path("components"));
    }
    for (ComponentType<?> type : schema.relations()) {
      for (JsonNode edge : json.path("relations").path(type.name())) {
        Owner owner = new Owner(type, id(edge, "source"), id(edge, "target"));
        forms.add(new Form(owner, edge.path("fields")));
      }
    }
    return forms;
  }

  private void addComponents(List<Form> forms, @Nullable Entity entity, JsonNode components) {
    for (ComponentType<?> type : schema.components()) {
      if (components.has(type.name())) {
        Owner owner = new Owner(type, entity, null);
        forms.add(new Form(owner, components.path(type.name())));
      }
    }
  }

  private static Entity id(JsonNode object, String key) {
    return Ids.parse(object.path(key).asText());
  }
}
