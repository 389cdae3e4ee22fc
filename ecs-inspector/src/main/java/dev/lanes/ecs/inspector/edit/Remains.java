package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.view.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that despawning some entities would destroy, cascades included, kept to bring it back. */
final class Remains {
  private record Edge(Entity source, Class<? extends Record> relation, Entity target) {}

  private final AnyWorld world;
  private final Map<Entity, List<Record>> components = new LinkedHashMap<>();
  private final Map<Edge, Record> edges = new LinkedHashMap<>();

  Remains(AnyWorld world, List<Entity> entities) {
    this.world = world;
    Deque<Entity> doomed = new ArrayDeque<>(entities);
    while (!doomed.isEmpty()) {
      Entity entity = doomed.remove();
      if (!components.containsKey(entity)) {
        List<Record> records = new ArrayList<>();
        world.componentsOf(entity).forEach(type -> records.add(world.get(entity, type)));
        components.put(entity, records);
        if (world instanceof World related) {
          keepEdges(related, entity, doomed);
        }
      }
    }
  }

  /** Spawns the entities again, all or none, and returns their new handles. */
  List<Entity> revive(Successors successors) {
    Map<Entity, Entity> revived = new LinkedHashMap<>();
    try {
      components.forEach(
          (old, records) -> revived.put(old, world.spawn(records.toArray(Record[]::new))));
    } catch (EcsException full) {
      revived.values().forEach(world::despawn);
      world.update();
      throw full;
    }
    revived.forEach(successors::put);
    if (world instanceof World related) {
      // An edge whose other end the game has since despawned stays gone.
      edges.forEach(
          (edge, payload) ->
              related.tryRelate(
                  successors.current(edge.source()), payload, successors.current(edge.target())));
    }
    world.update();
    successors.mend();
    return List.copyOf(revived.values());
  }

  private void keepEdges(World related, Entity entity, Deque<Entity> doomed) {
    for (ComponentType<?> type : world.schema().relations()) {
      Class<? extends Record> relation = type.recordClass();
      Links<?> links = related.links(relation);
      for (Entity source : related.sources(entity, relation)) {
        edges.put(new Edge(source, relation, entity), links.get(source, entity));
        if (Types.is(type, Trait.CASCADE)) {
          doomed.add(source);
        }
      }
      for (Entity target : related.targets(entity, relation)) {
        edges.put(new Edge(entity, relation, target), links.get(entity, target));
      }
    }
  }
}
