package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What the page shows of one entity, or of the singletons. */
public final class Details {
  private static final int MAX_FORMS = 500;
  private static final int MAX_SOURCES = 24;
  private static final int MAX_EVENTS = 5;

  /** The first sources of the edges of one relation that end at the entity. */
  private record Incoming(String relation, int count, List<Entity> first) {}

  private record Waiting(String type, int count, List<String> first) {}

  private final List<Waiting> events = new ArrayList<>();
  private final Values values;
  private final List<Incoming> incoming;

  private Details(Values values, List<Incoming> incoming) {
    this.values = values;
    this.incoming = incoming;
  }

  /** Copies an entity. For the world's thread. */
  public static Details of(AnyWorld world, Entity entity) {
    Values values = Values.of(world, List.of(Ids.alive(world, entity)), List.of());
    List<Incoming> incoming = new ArrayList<>();
    if (world instanceof World related) {
      for (ComponentType<?> type : world.schema().relations()) {
        Links<?> links = related.links(type.recordClass());
        List<Entity> first = new ArrayList<>();
        links.forEachSource(
            entity.bits(),
            source -> {
              if (first.size() < MAX_SOURCES) {
                first.add(Objects.requireNonNull(Entity.of(source)));
              }
            });
        if (!first.isEmpty()) {
          incoming.add(new Incoming(type.name(), links.sourceCount(entity), first));
        }
      }
    }
    return new Details(values, incoming);
  }

  /** Copies the singletons. For the world's thread. */
  public static Details ofSingletons(AnyWorld world) {
    Details details =
        new Details(Values.of(world, List.of(), Types.singletons(world.schema())), List.of());
    for (ComponentType<?> type : world.schema().events()) {
      List<? extends Record> unread = world.unread(type.recordClass());
      details.events.add(
          new Waiting(
              type.name(),
              unread.size(),
              unread.stream().limit(MAX_EVENTS).map(Object::toString).toList()));
    }
    return details;
  }

  /** Describes the copy. */
  public JsonNode toJson() {
    List<Form> all = values.forms();
    ObjectNode json = Json.object().put("omitted", Math.max(0, all.size() - MAX_FORMS));
    ArrayNode forms = json.putArray("forms");
    all.stream().limit(MAX_FORMS).forEach(form -> forms.add(form.toJson()));
    ArrayNode edges = json.putArray("incoming");
    for (Incoming each : incoming) {
      ObjectNode edge = edges.addObject().put("type", each.relation()).put("count", each.count());
      edge.set("sources", Ids.toJson(each.first()));
    }
    ArrayNode waiting = json.putArray("events");
    for (Waiting each : events) {
      each.first()
          .forEach(
              waiting
                      .addObject()
                      .put("type", each.type())
                      .put("count", each.count())
                      .putArray("first")
                  ::add);
    }
    return json;
  }
}
