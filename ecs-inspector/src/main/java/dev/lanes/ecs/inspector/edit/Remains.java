package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Owner;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.tooling.Row;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All that despawning some entities would destroy, cascades included, kept to bring it back. */
final class Remains {
  private record Edge(Entity source, ComponentType<?> type, Entity target) {}

  private final AnyWorld world;
  private final Map<Entity, List<Row>> components = new LinkedHashMap<>();
  private final Map<Edge, Row> edges = new LinkedHashMap<>();

  Remains(AnyWorld world, List<Entity> entities) {
    this.world = world;
    Deque<Entity> doomed = new ArrayDeque<>(entities);
    while (!doomed.isEmpty()) {
      Entity entity = doomed.remove();
      if (!components.containsKey(entity)) {
        components.put(
            entity,
            world.componentsOf(entity).stream()
                .map(type -> new Owner(world.schema().component(type), entity, null).row(world))
                .toList());
        if (world instanceof World related) {
          keepEdges(related, entity, doomed);
        }
      }
    }
  }

  Set<Entity> entities() {
    return components.keySet();
  }

  /** Spawns the entities again, all or none but for orphans, and returns their new handles. */
  List<Entity> revive(Successors successors, Reactions reactions, Notes notes) {
    Set<Entity> orphans = orphans(successors);
    Map<Entity, Entity> revived = new LinkedHashMap<>();
    try {
      components.forEach(
          (old, rows) -> {
            if (!orphans.contains(old)) {
              revived.put(old, Row.spawn(world, rows));
            }
          });
    } catch (EcsException full) {
      revived.values().forEach(world::despawn);
      reactions.update(revived.values());
      throw full;
    }
    revived.forEach(successors::put);
    if (!orphans.isEmpty()) {
      notes.add(
          "Could not bring back %s whose parent the game has despawned."
              .formatted(Notes.entities(orphans.size())));
    }
    edges.forEach(
        (edge, payload) -> {
          if (!orphans.contains(edge.source()) && !relink(edge, payload, successors)) {
            notes.add(
                "Could not bring back the %s edge from %s to %s."
                    .formatted(
                        edge.type().name(),
                        Ids.of(successors.current(edge.source())),
                        Ids.of(successors.current(edge.target()))));
          }
        });
    reactions.update(revived.values());
    successors.mend();
    return List.copyOf(revived.values());
  }

  private boolean relink(Edge edge, Row payload, Successors successors) {
    try {
      return ((World) world)
          .tryRelate(
              successors.current(edge.source()),
              payload.toRecord(),
              successors.current(edge.target()));
    } catch (RuntimeException refusedByItsConstructor) {
      return false;
    }
  }

  /** Returns those that would have died since, by a cascade from an entity that is gone. */
  private Set<Entity> orphans(Successors successors) {
    Map<Entity, List<Entity>> dependants = new HashMap<>();
    Deque<Entity> due = new ArrayDeque<>();
    for (Edge edge : edges.keySet()) {
      if (!Types.is(edge.type(), Trait.CASCADE)) {
        continue;
      }
      if (components.containsKey(edge.target())) {
        dependants.computeIfAbsent(edge.target(), key -> new ArrayList<>()).add(edge.source());
      } else if (!world.isAlive(successors.current(edge.target()))) {
        due.add(edge.source());
      }
    }
    Set<Entity> orphans = new LinkedHashSet<>();
    while (!due.isEmpty()) {
      Entity orphan = due.remove();
      if (orphans.add(orphan)) {
        due.addAll(dependants.getOrDefault(orphan, List.of()));
      }
    }
    return orphans;
  }

  private void keepEdges(World related, Entity entity, Deque<Entity> doomed) {
    for (ComponentType<?> type : world.schema().relations()) {
      for (Entity source : related.sources(entity, type.recordClass())) {
        keep(new Edge(source, type, entity));
        if (Types.is(type, Trait.CASCADE)) {
          doomed.add(source);
        }
      }
      related.targets(entity, type.recordClass()).forEach(to -> keep(new Edge(entity, type, to)));
    }
  }

  private void keep(Edge edge) {
    edges.put(edge, new Owner(edge.type(), edge.source(), edge.target()).row(world));
  }
}
