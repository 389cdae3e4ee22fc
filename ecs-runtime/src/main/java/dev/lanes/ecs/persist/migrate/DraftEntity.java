package dev.lanes.ecs.persist.migrate;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.persist.match.EntitySink;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SavedEntity;
import dev.lanes.ecs.save.SavedObject;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.value.PackInput;
import java.io.IOException;
import java.util.Map;

/** An entity of a file that is being migrated; or its singletons, or an edge, in that form. */
final class DraftEntity extends Entries<DraftObject> implements SavedEntity {
  private final LoadContext context;
  private final int ordinal;
  private long id;
  private long position;
  private long target;

  DraftEntity(LoadContext context, int ordinal) {
    this.context = context;
    this.ordinal = ordinal;
  }

  @Override
  public Entity id() {
    if (id == 0) {
      throw new EcsException("The singletons are no entity, and have no id. Refer to an entity.");
    }
    return Handles.entity(id);
  }

  @Override
  public SavedObject component(String name) throws SaveException {
    return require(name);
  }

  @Override
  public SavedObject add(String name) throws SaveException {
    requireAbsent(name);
    DraftObject component = new DraftObject(this, name, Place.NO_POSITION);
    put(name, component);
    return component;
  }

  @Override
  String what() {
    return "component";
  }

  @Override
  Place place() {
    Place place = context.place().fork();
    place.setEntity(id);
    place.setOrdinal(ordinal);
    return place;
  }

  int ordinal() {
    return ordinal;
  }

  long bits() {
    return id;
  }

  long position() {
    return position;
  }

  void setId(long id, long position) {
    this.id = id;
    this.position = position;
  }

  long target() {
    return target;
  }

  void setTarget(long target) {
    this.target = target;
  }

  DraftObject addFromFile(String name, long at) throws SaveException {
    DraftObject component = new DraftObject(this, name, at);
    putFromFile(name, component, at);
    return component;
  }

  void writeTo(EntitySink sink) throws IOException {
    sink.beginEntity();
    sink.setId(id, position);
    sink.setTarget(target);
    context.place().setOrdinal(ordinal);
    for (Map.Entry<String, DraftObject> component : entries.entrySet()) {
      if (sink.beginComponent(component.getKey(), component.getValue()::position)) {
        for (Map.Entry<String, DraftValue> field : component.getValue().entries.entrySet()) {
          sink.field(field.getKey(), PackInput.exact(field.getValue().pack(), context.place()));
        }
        sink.endComponent();
      }
    }
    sink.endEntity();
  }
}
