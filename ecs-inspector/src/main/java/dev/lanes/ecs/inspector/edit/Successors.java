package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.inspector.view.Cell;
import dev.lanes.ecs.inspector.view.Ids;
import java.util.HashMap;
import java.util.Map;

/** Which entity stands for each one that was despawned and brought back under a new handle. */
final class Successors {
  private final AnyWorld world;
  private final Map<Entity, Entity> next = new HashMap<>();

  Successors(AnyWorld world) {
    this.world = world;
  }

  void put(Entity dead, Entity successor) {
    next.put(dead, successor);
  }

  void clear() {
    next.clear();
  }

  Entity current(Entity entity) {
    Entity current = entity;
    for (Entity later = next.get(current); later != null; later = next.get(current)) {
      current = later;
    }
    return current;
  }

  Entity alive(Entity entity) {
    return Ids.alive(world, current(entity));
  }

  Cell current(Cell cell) {
    String text = cell.text();
    return cell.dtype() == DType.ENTITY && text != null
        ? cell.with(Ids.of(current(Ids.parse(text))))
        : cell;
  }

  /** Points every entity field in the world at the successors that are alive. */
  void mend() {
    Map<Entity, Entity> replacements = new HashMap<>();
    next.keySet().forEach(dead -> replacements.put(dead, current(dead)));
    replacements.values().removeIf(successor -> !world.isAlive(successor));
    world.replaceReferences(replacements);
  }
}
