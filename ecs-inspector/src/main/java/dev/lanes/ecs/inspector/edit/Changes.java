package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Owner;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.tooling.Row;
import java.util.List;

/** The changes of structure. Each finds its entities' present handles when applied. */
final class Changes {
  private final AnyWorld world;
  private final Successors successors;
  private final Reactions reactions;
  private final Notes notes;
  private List<Entity> revived = List.of();

  Changes(AnyWorld world, Successors successors, Reactions reactions, Notes notes) {
    this.world = world;
    this.successors = successors;
    this.reactions = reactions;
    this.notes = notes;
  }

  /** Returns the entities that came back since the last call. */
  List<Entity> takeRevived() {
    List<Entity> taken = revived;
    revived = List.of();
    return taken;
  }

  Change add(Entity entity, Row row) {
    return () -> {
      Entity now = successors.alive(entity);
      if (has(now, row.type())) {
        throw Refusal.invalid(Ids.of(now) + " already has " + row.type().name() + ".");
      }
      row.addTo(world, now);
      reactions.update();
      successors.mend();
      return remove(now, row.type());
    };
  }

  Change remove(Entity entity, ComponentType<?> type) {
    return () -> {
      Entity now = successors.alive(entity);
      if (!has(now, type)) {
        throw Refusal.invalid(Ids.of(now) + " has no " + type.name() + ".");
      }
      Row row = new Owner(type, now, null).row(world);
      world.remove(now, type.recordClass());
      reactions.update();
      return add(now, row);
    };
  }

  Change relate(Entity source, Row payload, Entity target) {
    return () -> {
      ComponentType<?> type = payload.type();
      Entity from = successors.alive(source);
      Entity to = successors.alive(target);
      Links<?> links = related().links(type.recordClass());
      Entity replaced = Types.is(type, Trait.EXCLUSIVE) ? links.target(from) : null;
      Change inverse =
          replaced == null
              ? unrelate(from, type, to)
              : relate(from, new Owner(type, from, replaced).row(world), replaced);
      if (!related().tryRelate(from, Checks.accepted(payload), to)) {
        throw Refusal.invalid(
            (links.has(from, to)
                    ? "%s already has a %s edge to %s."
                    : "%s cannot have a %s edge to %s, as that would make a loop. Choose another.")
                .formatted(Ids.of(from), type.name(), Ids.of(to)));
      }
      reactions.update();
      successors.mend();
      return inverse;
    };
  }

  Change unrelate(Entity source, ComponentType<?> type, Entity target) {
    return () -> {
      Entity from = successors.alive(source);
      Entity to = successors.alive(target);
      if (!related().links(type.recordClass()).has(from, to)) {
        throw Refusal.invalid(
            "%s has no %s edge to %s.".formatted(Ids.of(from), type.name(), Ids.of(to)));
      }
      Row payload = new Owner(type, from, to).row(world);
      related().unrelate(from, type.recordClass(), to);
      reactions.update();
      return relate(from, payload, to);
    };
  }

  /** Despawns those that the game has left alive. */
  Change despawn(List<Entity> entities) {
    return () -> {
      List<Entity> alive =
          entities.stream().map(successors::current).filter(world::isAlive).toList();
      if (alive.size() < entities.size()) {
        notes.add(
            "The game had already despawned %s of that edit, which will stay gone."
                .formatted(Notes.entities(entities.size() - alive.size())));
      }
      Remains remains = new Remains(world, alive);
      alive.forEach(world::despawn);
      reactions.update(remains.entities());
      return () -> {
        revived = remains.revive(successors, reactions, notes);
        return despawn(revived);
      };
    };
  }

  /** Applies the spawns that are queued for some entities. */
  Change arrive(List<Entity> entities) {
    return () -> {
      reactions.update(entities);
      return despawn(entities);
    };
  }

  World related() {
    if (world instanceof World related) {
      return related;
    }
    throw Refusal.invalid("A fixed world has no relations. Use an entity field.");
  }

  private boolean has(Entity entity, ComponentType<?> type) {
    if (!Types.isComponent(type)) {
      throw Refusal.invalid(type.name() + " is not a component that an entity can have.");
    }
    return world.has(entity, type.recordClass());
  }
}
