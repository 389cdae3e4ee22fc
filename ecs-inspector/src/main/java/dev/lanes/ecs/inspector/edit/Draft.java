package dev.lanes.ecs.inspector.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Cell;
import dev.lanes.ecs.inspector.view.Form;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Json;
import dev.lanes.ecs.inspector.view.Owner;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.tooling.Probe;
import dev.lanes.ecs.tooling.Row;
import dev.lanes.ecs.tooling.Worlds;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An event to fill in and send. It is kept as the save of a world that holds nothing else. */
public final class Draft {
  private final AnyWorld world;
  private final Types types;
  private final ComponentType<?> type;
  private final JsonNode save;
  private final Form form;

  /** Starts with the defaults. For the world's thread. */
  public Draft(AnyWorld world, Types types, ComponentType<?> type) {
    if (!Types.is(type, Trait.EVENT)) {
      throw Refusal.invalid(type.name() + " is not an event.");
    }
    this.world = world;
    this.types = types;
    this.type = type;
    World holder = Worlds.emptyLike(world);
    Row.defaults(type).send(holder);
    try {
      save = Json.ofSave(Saves.toBytes(holder, SaveOption.json()));
    } catch (SaveException failure) {
      throw Refusal.of(failure);
    }
    form = new Form(new Owner(type, null, null), save.path("events").path(type.name()).path(0));
  }

  /** Describes its form. */
  public ObjectNode toJson() {
    return form.toJson((cell, json) -> {});
  }

  void send(Map<String, @Nullable String> texts) {
    // A load would take the game's entities for ones that the save lacks.
    Map<Probe, Entity> references = new HashMap<>();
    texts.forEach(
        (at, text) -> {
          Cell cell = form.cell(at);
          if (cell.dtype() == DType.ENTITY && text != null) {
            references.put(types.probe(type, Form.label(at)), Ids.alive(world, Ids.parse(text)));
          } else {
            form.edit(at, text);
          }
        });
    World holder = Worlds.emptyLike(world);
    try {
      Saves.restore(holder, Json.bytes(save));
    } catch (SaveException refused) {
      throw Owner.refusal(refused);
    }
    Row event = Row.firstEvent(holder, type);
    references.forEach((field, entity) -> event.setBits(field, entity.bits()));
    world.send(Checks.accepted(event));
  }
}
