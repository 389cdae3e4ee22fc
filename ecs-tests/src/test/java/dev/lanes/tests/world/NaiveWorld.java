package dev.lanes.tests.world;

import dev.lanes.ecs.Entity;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a world should do, by maps and copies. Each call returns whether it is allowed. */
final class NaiveWorld {
  /** The state that the queue will produce. A null value is a component that is already there. */
  private final Map<Entity, Map<Class<?>, Record>> queued = new HashMap<>();

  private final Set<Entity> despawnedThisTick = new HashSet<>();
  private Map<Entity, Map<Class<?>, Record>> visible = new HashMap<>();

  final NaiveEdges edges = new NaiveEdges();
  Ties.Score score = new Ties.Score(7);

  void spawn(Entity entity, List<Record> components) {
    queued.put(entity, new HashMap<>());
    components.forEach(component -> add(entity, component));
  }

  boolean tryDespawn(Entity entity) {
    return queued.remove(entity) != null && despawnedThisTick.add(entity);
  }

  boolean despawn(Entity entity) {
    return tryDespawn(entity) || despawnedThisTick.contains(entity);
  }

  boolean add(Entity entity, Record component) {
    boolean allowed = isAlive(entity) && !queued.get(entity).containsKey(component.getClass());
    if (allowed) {
      queued.get(entity).put(component.getClass(), component);
    }
    return allowed;
  }

  boolean remove(Entity entity, Class<?> type) {
    return isAlive(entity) && queued.get(entity).keySet().remove(type);
  }

  boolean set(Entity entity, Record component) {
    return visible.containsKey(entity)
        && visible.get(entity).replace(component.getClass(), component) != null;
  }

  void update() {
    while (!edges.doomed(this::isAlive).isEmpty()) {
      edges.doomed(this::isAlive).forEach(this::tryDespawn);
    }
    edges.update(this::isAlive);
    Map<Entity, Map<Class<?>, Record>> next = new HashMap<>();
    queued.forEach(
        (entity, components) -> {
          next.put(entity, new HashMap<>(components));
          next.get(entity)
              .replaceAll((type, value) -> value != null ? value : components(entity).get(type));
          components.replaceAll((type, value) -> null);
        });
    visible = next;
    despawnedThisTick.clear();
  }

  boolean isAlive(Entity entity) {
    return queued.containsKey(entity);
  }

  int slotsTaken() {
    return queued.size() + despawnedThisTick.size();
  }

  Set<Entity> alive() {
    return queued.keySet();
  }

  /**
   * Returns the entities, components and edges of the last update, as a {@link Mirror} has them.
   */
  Set<List<Object>> facts(List<Class<? extends Record>> relations) {
    Set<List<Object>> facts = new HashSet<>();
    visible.forEach(
        (entity, components) -> {
          facts.add(List.of(entity));
          components.keySet().forEach(type -> facts.add(List.of(entity, type)));
        });
    relations.stream()
        .flatMap(edges::of)
        .forEach(edge -> facts.add(List.of(edge.source(), edge.payload(), edge.target())));
    return facts;
  }

  Map<Class<?>, Record> components(Entity entity) {
    return visible.getOrDefault(entity, Map.of());
  }

  List<Entity> query(List<Class<?>> all, List<Class<?>> none, List<Class<?>> any) {
    return visible.keySet().stream()
        .filter(entity -> components(entity).keySet().containsAll(all))
        .filter(entity -> Collections.disjoint(components(entity).keySet(), none))
        .filter(entity -> any.isEmpty() || !Collections.disjoint(components(entity).keySet(), any))
        .toList();
  }
}
