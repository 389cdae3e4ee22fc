package dev.lanes.ecs.storage;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Words why a call was refused. It is kept apart so that the checks stay small enough to inline.
 */
public final class Refusals {
  private Refusals() {}

  public static EcsException notInSchema(@Nullable Class<?> type, WorldSchema schema) {
    if (type == null) {
      return new EcsException(
          "A component is null. Pass a component of schema " + schema.name() + ".");
    }
    for (ComponentType<?> event : schema.events()) {
      if (event.recordClass() == type) {
        return Kind.EVENT.misused(event.name(), Kind.COMPONENT);
      }
    }
    return new EcsException(
        type.getName()
            + " is not a component of schema "
            + schema.name()
            + ". If it is a @Bundle, spawn it with its generated spawner. Otherwise make it a @Component"
            + " record and list it in @Schema(components), or a @Relation in @Schema(relations).");
  }

  public static EcsException notAlive(
      String action, long entity, String tryForm, EntityIndex index) {
    String remedy = tryForm.isEmpty() ? "" : ", or call " + tryForm;
    return cannot(action, entity, whyDead(entity, index) + ". Check isAlive first" + remedy + ".");
  }

  static EcsException cannotAdd(long entity, Part<?, ?> part, EntityIndex index) {
    String action = "add " + part.binding().name() + " to";
    if (!index.isAlive(entity)) {
      return notAlive(action, entity, "tryAdd", index);
    }
    return cannot(
        action,
        entity,
        part.has(entity)
            ? "it has that component, or will after update(). Call put or merge to change its value, or tryAdd."
            : "it will have that component after update(), from an earlier call. Call tryAdd to keep"
                + " that value, put to replace it, or merge to combine the two.");
  }

  static EcsException badMerge(long entity, Part<?, ?> part, @Nullable Record merged) {
    String name = part.binding().name();
    return cannot(
        "merge " + name + " into",
        entity,
        "the function returned " + merged + ". Return a " + name + ".");
  }

  static EcsException cannotRemove(long entity, String component, EntityIndex index) {
    String action = "remove " + component + " from";
    return index.isAlive(entity)
        ? cannot(
            action,
            entity,
            "it lacks that component, or will after update(). Call tryRemove if that can happen.")
        : notAlive(action, entity, "tryRemove", index);
  }

  public static EcsException unreadable(long entity, String component, EntityIndex index) {
    String why;
    if (index.isPlaced(entity)) {
      why =
          "it did not have that component at the last update(), and an add takes effect only then";
    } else {
      why =
          index.isAlive(entity)
              ? "its spawn is still queued until update()"
              : whyDead(entity, index);
    }
    return cannot("read or write " + component + " of", entity, why + ". Check has first.");
  }

  public static EcsException notPlaced(String action, long entity, EntityIndex index) {
    return index.isAlive(entity)
        ? cannot(
            action, entity, "its spawn is still queued. Call update() first, outside any loop.")
        : notAlive(action, entity, "", index);
  }

  public static EcsException givenTwice(String component) {
    return new EcsException(
        "Cannot spawn an entity with " + component + " twice. Pass each component once.");
  }

  public static EcsException ofEdge(
      String action, Part<?, ?> edges, long source, long target, String why) {
    return new EcsException(
        "Cannot %s the %s edge from %s to %s: %s"
            .formatted(action, edges.binding().name(), Entity.of(source), Entity.of(target), why));
  }

  static EcsException locked(boolean isFillingBatch) {
    return new EcsException(
        "Cannot spawn, despawn, add, remove, put, merge, relate or unrelate "
            + (isFillingBatch
                ? "while a batch is being filled. Do it after spawnBatch returns."
                : "on the world in a parallel system, or in a job that has declared its access. Take a Commands parameter instead."));
  }

  static EcsException endlessChain(long entity) {
    return new EcsException(
        "Observers kept queuing calls, last for "
            + Entity.of(entity)
            + ", so the rest of this update() was applied without them. Look for one whose calls"
            + " trigger it again.");
  }

  public static EcsException noSuchRow(int row, Archetype table) {
    return new EcsException(
        table
            + " has "
            + table.size()
            + " rows, so no row "
            + row
            + ". Loop to size(), and don't keep rows across update().");
  }

  public static EcsException noSuchPool(String component, Archetype table) {
    return new EcsException(
        table
            + " has no "
            + component
            + ". Add it to the query, or check archetype.has(...) first.");
  }

  public static EcsException tooManyRows(String what, int limit) {
    return new EcsException(
        what
            + " cannot hold more than "
            + limit
            + " rows, queued ones included, in a Java array. Use a smaller shape, or Layout.LANES.");
  }

  private static EcsException cannot(String action, long entity, String why) {
    Entity handle = Entity.of(entity);
    return new EcsException(
        "Cannot " + action + " " + (handle == null ? "an entity" : handle) + ": " + why);
  }

  private static String whyDead(long entity, EntityIndex index) {
    if (entity == 0) {
      return "the handle is null";
    }
    return index.isCurrent(entity)
        ? "it has been despawned"
        : "the handle is stale, or from another world";
  }
}
