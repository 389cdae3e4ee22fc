package dev.lanes.ecs.persist.migrate;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.persist.match.EntitySink;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SavedEdge;
import dev.lanes.ecs.save.SavedEntity;
import dev.lanes.ecs.save.SavedObject;
import dev.lanes.ecs.save.SavedWorld;
import dev.lanes.ecs.spi.MigrationStep;
import dev.lanes.ecs.state.Ids;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.Allocator;
import dev.lanes.ecs.state.image.Image;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The entities of a file that is being migrated. */
final class DraftWorld implements SavedWorld {
  private final LoadContext context;
  private final Place place;
  private final Image image;
  private final Map<Long, DraftEntity> entities = new LinkedHashMap<>();
  private final LongList despawned = new LongList();
  private final DraftEntity singletons;
  private final Set<DraftEdge> edges = new LinkedHashSet<>();
  private final List<DraftEntity> events = new ArrayList<>();
  private int made;

  /** Takes the image that the entities will go to, which issues ids for those that have none. */
  DraftWorld(LoadContext context, Image image) {
    this.context = context;
    this.image = image;
    place = context.place();
    singletons = new DraftEntity(context, 0);
  }

  @Override
  public List<SavedEntity> entities() {
    return List.copyOf(entities.values());
  }

  @Override
  public List<SavedEntity> entitiesWith(String component) throws SaveException {

    List<SavedEntity> found = new ArrayList<>();
    for (DraftEntity entity : entities.values()) {
      if (entity.has(component)) {
        found.add(entity);
      } else {
        refuseFormerNames(entity, component);
      }
    }
    return found;
  }

  @Override
  public void rename(String component, String newName) throws SaveException {
    List<DraftEntity> rows = new ArrayList<>(entities.values());
    rows.add(singletons);
    edges.forEach(edge -> rows.add(edge.row()));
    rows.addAll(events);
    image.readings().rename(component, newName);
    for (DraftEntity entity : rows) {
      if (entity.has(component)) {
        entity.rename(component, newName);
      }
    }
  }

  @Override
  public @Nullable SavedEntity find(@Nullable Entity id) {
    return entities.get(Entity.bitsOf(id));
  }

  @Override
  public SavedEntity spawn() throws SaveException {
    DraftEntity entity = newEntity();
    add(entity);
    return entity;
  }

  @Override
  public void despawn(SavedEntity entity) {
    long id = entity.id().bits();
    if (entities.remove(id) != null && !Ids.isProvisional(id)) {
      despawned.add(Handles.index(id));
    }
  }

  @Override
  public DraftEntity singletons() {
    return singletons;
  }

  @Override
  public List<SavedEdge> edges(String relation) throws SaveException {
    List<SavedEdge> found = new ArrayList<>();
    for (DraftEdge edge : edges) {
      if (edge.row().has(relation)) {
        found.add(edge);
      } else {
        refuseFormerNames(edge.row(), relation);
      }
    }
    return found;
  }

  @Override
  public SavedEdge relate(Entity source, String relation, Entity target) throws SaveException {
    long from = source.bits();
    long to = target.bits();
    DraftEdge edge = newEdge();
    edge.row().setId(from, Place.NO_POSITION);
    edge.row().setTarget(to);
    edge.row().add(relation);
    return edge;
  }

  @Override
  public void unrelate(SavedEdge edge) {
    edges.remove((DraftEdge) edge);
  }

  @Override
  public List<SavedObject> events(String event) throws SaveException {
    List<SavedObject> found = new ArrayList<>();
    for (DraftEntity row : events) {
      if (row.has(event)) {
        found.add(row.entries.values().iterator().next());
      } else {
        refuseFormerNames(row, event);
      }
    }
    return found;
  }

  @Override
  public <R> R resource(Class<R> type) {
    return context.codecs().context().resource(type);
  }

  LoadContext context() {
    return context;
  }

  DraftEntity newEntity() throws SaveException {
    context.limits().checkEntities(entities.size() + 1L, place, Place.NO_POSITION);
    return new DraftEntity(context, ++made);
  }

  DraftEdge newEdge() throws SaveException {
    context.limits().checkEntities(edges.size() + 1L, place, Place.NO_POSITION);
    DraftEdge edge = new DraftEdge(new DraftEntity(context, 0));
    edges.add(edge);
    return edge;
  }

  DraftEntity newEvent() throws SaveException {
    context.limits().checkEntities(events.size() + 1L, place, Place.NO_POSITION);
    events.add(new DraftEntity(context, 0));
    return events.get(events.size() - 1);
  }

  void add(DraftEntity entity) throws SaveException {
    if (entity.bits() == 0) {
      entity.setId(image.newProvisionalId(), Place.NO_POSITION);
    }
    if (entities.putIfAbsent(entity.bits(), entity) != null) {
      throw place.error(entity.position(), "two entities have this id. Change or remove one.");
    }
  }

  void migrate(MigrationStep step) throws SaveException {
    context.progress().advance(0);
    place.setStage("in migration " + step.name() + " from version " + step.from());
    try {
      step.body().migrate(this);
    } catch (IOException | RuntimeException thrown) {
      boolean isWorded = thrown instanceof SaveException || thrown instanceof EcsException;
      String problem = isWorded ? String.valueOf(thrown.getMessage()) : "it failed with " + thrown;
      throw place.locate(thrown, Place.NO_POSITION, problem);
    }
  }

  private void refuseFormerNames(DraftEntity entity, String component) throws SaveException {
    ComponentType<?> today = context.catalog().names().find(component);
    if (today == null || !today.name().equals(component)) {
      return;
    }
    for (String former : today.formerly()) {
      if (entity.has(former)) {
        throw entity
            .place()
            .error(
                ("asking for \"%s\" would miss it, as the file has the former name \"%s\". If those"
                        + " were one component at that version, call save.rename first. If not, filter"
                        + " entities() with has.")
                    .formatted(component, former));
      }
    }
  }

  /** Hands over the entities, letting go of each, and retires the slots of despawned ones. */
  void drainInto(Function<Kind, EntitySink> sinks, @Nullable Allocator allocator)
      throws IOException {
    place.setStage("after its migrations");
    for (Iterator<DraftEntity> each = entities.values().iterator(); each.hasNext(); each.remove()) {
      context.progress().advance(0);
      each.next().writeTo(sinks.apply(Kind.COMPONENT));
    }
    singletons.writeTo(sinks.apply(Kind.SINGLETON));
    for (DraftEdge edge : edges) {
      edge.row().writeTo(sinks.apply(Kind.RELATION));
    }
    for (DraftEntity event : events) {
      event.writeTo(sinks.apply(Kind.EVENT));
    }
    for (int i = 0; allocator != null && i < despawned.size(); i++) {
      allocator.retired().add(despawned.get(i));
    }
  }
}
