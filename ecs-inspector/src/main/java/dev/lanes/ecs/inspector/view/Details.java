package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.DType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the page shows of one entity, or of the singletons. */
public final class Details {
  private static final int MAX_FORMS = 500;
  private static final int MAX_SOURCES = 24;
  private static final int MAX_EVENTS = 5;
  private static final int MAX_COMPARED = 32;

  /** The first sources of the edges of one relation that end at the entity. */
  private record Incoming(String relation, int count, List<Entity> first) {}

  private record Waiting(String type, int count, List<String> first) {}

  private final List<Waiting> events = new ArrayList<>();
  private final Values values;
  private final List<Incoming> incoming;
  private @Nullable String id;
  private @Nullable Values others;
  private @Nullable List<Form> forms;

  private Details(Values values, List<Incoming> incoming) {
    this.values = values;
    this.incoming = incoming;
  }

  /** Copies an entity, and the first few others to compare it with. For the world's thread. */
  public static Details of(AnyWorld world, Entity entity, List<Entity> others) {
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
    Details details = new Details(values, incoming);
    details.id = Ids.of(entity);
    if (!others.isEmpty()) {
      List<Entity> compared = others.stream().filter(world::isAlive).limit(MAX_COMPARED).toList();
      details.others = Values.of(world, compared, List.of());
    }
    return details;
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

  /** Returns the entities that the copy's fields refer to. */
  public Set<Entity> references() {
    return forms().stream()
        .limit(MAX_FORMS)
        .flatMap(form -> form.cells().stream())
        .map(Details::referenceOf)
        .filter(Objects::nonNull)
        .collect(Collectors.toSet());
  }

  /** Describes the copy, given those of its references that are dead. */
  public JsonNode toJson(Set<Entity> dead) {
    ObjectNode json = Json.object().put("omitted", Math.max(0, forms().size() - MAX_FORMS));
    json.put("id", id);
    Map<String, Set<@Nullable String>> elsewhere = textsOfOthers();
    ArrayNode described = json.putArray("forms");
    for (Form form : forms().subList(0, Math.min(forms().size(), MAX_FORMS))) {
      described.add(
          form.toJson(
              (cell, item) -> {
                Entity reference = referenceOf(cell);
                if (reference != null && dead.contains(reference)) {
                  item.put("dead", true);
                }
                if (elsewhere.getOrDefault(key(form, cell), Set.of()).stream()
                    .anyMatch(text -> !Objects.equals(text, cell.text()))) {
                  item.put("mixed", true);
                }
              }));
    }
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

  private List<Form> forms() {
    if (forms == null) {
      forms = values.forms();
    }
    return forms;
  }

  private Map<String, Set<@Nullable String>> textsOfOthers() {
    Map<String, Set<@Nullable String>> texts = new HashMap<>();
    for (Form form : others == null ? List.<Form>of() : others.forms()) {
      for (Cell cell : form.cells()) {
        texts.computeIfAbsent(key(form, cell), key -> new HashSet<>()).add(cell.text());
      }
    }
    return texts;
  }

  private static String key(Form form, Cell cell) {
    return form.owner().type().name() + cell.at();
  }

  private static @Nullable Entity referenceOf(Cell cell) {
    String text = cell.text();
    return cell.dtype() == DType.ENTITY && text != null ? Ids.parse(text) : null;
  }
}
