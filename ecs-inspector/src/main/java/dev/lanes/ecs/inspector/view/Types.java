package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.tooling.Probe;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A schema's types by name and by kind, and the relation that nests the outline. */
public final class Types {
  private final Map<ComponentType<?>, List<Probe>> probes = new ConcurrentHashMap<>();
  private final WorldSchema schema;
  private final @Nullable ComponentType<?> hierarchy;

  /** Takes the hierarchy, or null for the schema's first relation that can be one. */
  public Types(WorldSchema schema, @Nullable Class<? extends Record> chosen) {
    this.schema = schema;
    hierarchy =
        chosen == null
            ? schema.relations().stream().filter(Types::isTree).findFirst().orElse(null)
            : schema.component(chosen);
    if (hierarchy != null && !isTree(hierarchy)) {
      throw new EcsException(
          hierarchy.name()
              + " cannot be the hierarchy. Choose a @Relation(exclusive = true, acyclic = true).");
    }
  }

  /** Returns the schema. */
  public WorldSchema schema() {
    return schema;
  }

  /** Returns one for each stored value of a type. */
  public List<Probe> probes(ComponentType<?> type) {
    return probes.computeIfAbsent(type, Probe::all);
  }

  /** Returns the one with this path, or that of the collection or the object that it leads into. */
  public Probe probe(ComponentType<?> type, String path) {
    return probes(type).stream()
        .filter(
            probe ->
                probe.path().equals(path)
                    || path.startsWith(probe.path() + "[")
                    || probe.path().startsWith(path + ".")
                    || probe.path().equals(path.replaceFirst("\\[\\d+][^\\[]*$", ".items$0")))
        .findFirst()
        .orElseThrow(() -> Refusal.invalid(type.name() + " has no value " + path + "."));
  }

  /** Returns the relation from child to parent, if there is one. */
  public @Nullable ComponentType<?> hierarchy() {
    return hierarchy;
  }

  /** Returns the type with this saved name. */
  public ComponentType<?> named(String name) {
    return schema.types().stream()
        .filter(type -> type.name().equals(name))
        .findFirst()
        .orElseThrow(() -> Refusal.invalid(schema.name() + " has no component " + name + "."));
  }

  /** Returns some live entities and all below them in the hierarchy, each once. */
  public List<Entity> withDescendants(AnyWorld world, List<Entity> roots) {
    Set<Entity> all = new LinkedHashSet<>();
    for (Entity root : roots) {
      all.add(Ids.alive(world, root));
      if (hierarchy != null && world instanceof World related) {
        all.addAll(related.links(hierarchy.recordClass()).tree(root));
      }
    }
    return List.copyOf(all);
  }

  /** Returns a schema's singletons. */
  public static List<ComponentType<?>> singletons(WorldSchema schema) {
    return schema.components().stream().filter(type -> is(type, Trait.SINGLETON)).toList();
  }

  /** Returns whether entities have it, unlike a singleton, a relation or an event. */
  public static boolean isComponent(ComponentType<?> type) {
    return !is(type, Trait.SINGLETON) && !is(type, Trait.RELATION) && !is(type, Trait.EVENT);
  }

  /** Returns whether a type has a trait. */
  public static boolean is(ComponentType<?> type, Trait trait) {
    return type.traits().contains(trait);
  }

  /** Describes the schema. */
  public ObjectNode toJson() {
    ObjectNode json = Json.object().put("name", schema.name());
    json.put("hierarchy", hierarchy == null ? null : hierarchy.name());
    ArrayNode components = json.putArray("components");
    schema.components().stream()
        .filter(type -> !is(type, Trait.SINGLETON))
        .forEach(type -> components.add(type.name()));
    ArrayNode relations = json.putArray("relations");
    schema.relations().forEach(type -> relations.add(type.name()));
    ArrayNode events = json.putArray("events");
    schema.events().forEach(type -> events.add(type.name()));
    json.put("singletons", !singletons(schema).isEmpty());
    return json;
  }

  private static boolean isTree(ComponentType<?> type) {
    return is(type, Trait.EXCLUSIVE) && is(type, Trait.ACYCLIC);
  }
}
