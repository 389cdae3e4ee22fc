package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.persist.match.EntitySink;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.image.SavedComponent;
import dev.lanes.ecs.state.value.Input;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.Packed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers an entity in the microecs layout, and finds the component of each of its fields. */
final class MicroecsEntity {
  private record Listed(String name, long position) {}

  private final LoadContext context;
  private final Place place;
  private final List<Listed> components = new ArrayList<>();
  private final Map<String, Packed> data = new LinkedHashMap<>();
  private boolean hasData;

  MicroecsEntity(LoadContext context) {
    this.context = context;
    place = context.place();
  }

  void readNames(Input in) throws IOException {
    in.readEach(() -> components.add(new Listed(in.readString(), in.position())));
  }

  void readData(Input in) throws IOException {
    if (hasData) {
      throw in.error(Wording.repeated("data"));
    }
    hasData = true;
    in.beginObject();
    while (in.hasNext()) {
      String name = in.readName();
      if (data.containsKey(name)) {
        throw in.error(Wording.repeated(name));
      }
      place.setField(Wording.clip(name));
      data.put(name, in.readPacked());
      place.setField("");
    }
    in.endObject();
  }

  /** Hands over what has been read, if anything, and starts again. */
  void drainInto(EntitySink sink) throws IOException {
    if (components.isEmpty() && !hasData) {
      return;
    }
    Map<String, String> owners = new HashMap<>();
    String dropped = null;
    for (Listed component : components) {
      if (sink.beginComponent(component.name, component::position)) {
        giveFields(component.name, owners, sink);
        sink.endComponent();
      } else {
        dropped = component.name;
      }
    }
    for (Map.Entry<String, Packed> field : data.entrySet()) {
      if (!owners.containsKey(field.getKey())) {
        dropOrRefuse(field.getKey(), field.getValue().position(), dropped);
      }
    }
    components.clear();
    data.clear();
    hasData = false;
  }

  private void giveFields(String component, Map<String, String> owners, EntitySink sink)
      throws IOException {
    SavedComponent today = context.catalog().find(component);
    for (Map.Entry<String, Packed> field : data.entrySet()) {
      if (today != null && today.fields().names().find(field.getKey()) != null) {
        String other = owners.put(field.getKey(), component);
        if (other != null) {
          throw place.error(
              field.getValue().position(),
              "%s also has a field %s, and the microecs layout doesn't say whose this is. Rename one."
                  .formatted(other, Wording.quote(field.getKey())));
        }
        sink.field(field.getKey(), PackInput.exact(field.getValue(), place));
      }
    }
  }

  /** The file doesn't say which component had a field that none has now. */
  private void dropOrRefuse(String field, long position, @Nullable String droppedComponent)
      throws SaveException {
    ComponentType<?> owner = null;
    List<String> known = new ArrayList<>();
    for (Listed component : components) {
      SavedComponent today = context.catalog().find(component.name);
      if (today != null) {
        known.addAll(today.fields().names().current());
        owner = context.drops().isNamed(today.binding(), field) ? today.binding() : owner;
      }
    }
    if (owner == null && droppedComponent != null) {
      context.drops().fieldOfDropped(droppedComponent, field);
    } else {
      context.drops().field(owner, "", field, known, place, position);
    }
  }
}
