package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Cell;
import dev.lanes.ecs.inspector.view.Form;
import dev.lanes.ecs.inspector.view.Owner;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.inspector.view.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The changes that edits are made of. Each finds its entities' present handles when applied. */
final class Changes {
  private final AnyWorld world;
  private final Successors successors;
  private List<Entity> revived = List.of();

  Changes(AnyWorld world, Successors successors) {
    this.world = world;
    this.successors = successors;
  }

  /** Returns the entities that came back since the last call. */
  List<Entity> takeRevived() {
    List<Entity> taken = revived;
    revived = List.of();
    return taken;
  }

  Change set(Owner owner, Cell cell) {
    return () -> {
      Form form = Values.formOf(world, owner.map(successors::alive));
      Cell before = form.cell(cell.at());
      form.write(world, successors.current(cell));
      try {
        // A patch bypasses the record's constructor, and a value it refuses would crash the game.
        form.owner().get(world);
      } catch (RuntimeException refused) {
        form.write(world, before);
        throw Refusal.invalid(Objects.toString(refused.getMessage(), refused.toString()));
      }
      return set(owner, before);
    };
  }

  Change setSingletons(Map<ComponentType<?>, Record> values) {
    return () -> {
      Map<ComponentType<?>, Record> before = new LinkedHashMap<>();
      values.keySet().forEach(type -> before.put(type, world.singleton(type.recordClass())));
      values.values().forEach(world::setSingleton);
      successors.mend();
      return setSingletons(before);
    };
  }

  Change add(Entity entity, ComponentType<?> type, Record value) {
    return () -> {
      Entity now = successors.alive(entity);
      world.add(now, value);
      world.update();
      successors.mend();
      return remove(now, type);
    };
  }

  Change remove(Entity entity, ComponentType<?> type) {
    return () -> {
      Entity now = successors.alive(entity);
      Record value = world.get(now, type.recordClass());
      world.remove(now, type.recordClass());
      world.update();
      return add(now, type, value);
    };
  }

  Change relate(Entity source, ComponentType<?> type, Record payload, Entity target) {
    return () -> {
      Entity from = successors.alive(source);
      Links<?> links = related().links(type.recordClass());
      Entity replaced = Types.is(type, Trait.EXCLUSIVE) ? links.target(from) : null;
      Change inverse =
          replaced == null
              ? unrelate(from, type, target)
              : relate(from, type, links.get(from, replaced), replaced);
      related().relate(from, payload, successors.alive(target));
      world.update();
      successors.mend();
      return inverse;
    };
  }

  Change unrelate(Entity source, ComponentType<?> type, Entity target) {
    return () -> {
      Entity from = successors.alive(source);
      Entity to = successors.alive(target);
      Record payload = related().links(type.recordClass()).get(from, to);
      related().unrelate(from, type.recordClass(), to);
      world.update();
      return relate(from, type, payload, to);
    };
  }

  /** Despawns those that the game has left alive. */
  Change despawn(List<Entity> entities) {
    return () -> {
      List<Entity> alive =
          entities.stream().map(successors::current).filter(world::isAlive).toList();
      Remains remains = new Remains(world, alive);
      alive.forEach(world::despawn);
      world.update();
      return () -> {
        revived = remains.revive(successors);
        return despawn(revived);
      };
    };
  }

  static Change both(Change first, Change second) {
    return () -> {
      Change undoFirst = first.apply();
      return both(second.apply(), undoFirst);
    };
  }

  World related() {
    if (world instanceof World related) {
      return related;
    }
    throw Refusal.invalid("A fixed world has no relations. Use an entity field.");
  }
}
