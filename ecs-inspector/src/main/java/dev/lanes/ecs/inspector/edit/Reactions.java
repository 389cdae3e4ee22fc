package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Subscription;
import dev.lanes.ecs.inspector.http.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Applies an edit's queued calls, and follows what the game's observers do in response. */
final class Reactions {
  private final AnyWorld world;
  private final Notes notes;
  private final List<Entity> spawned = new ArrayList<>();
  private int despawned;

  Reactions(AnyWorld world, Notes notes) {
    this.world = world;
    this.notes = notes;
  }

  void update() {
    update(List.of());
  }

  /** Takes the entities that the edit itself spawns or despawns. */
  void update(Collection<Entity> entities) {
    Set<Entity> own = Set.copyOf(entities);
    Subscription spawns =
        world
            .observers()
            .onSpawn(
                entity -> {
                  if (!own.contains(entity)) {
                    spawned.add(entity);
                  }
                });
    Subscription despawns =
        world.observers().onDespawn(entity -> despawned += own.contains(entity) ? 0 : 1);
    try {
      world.update();
    } catch (RuntimeException failure) {
      // The update has finished all the same, so the edit stands and must be undoable.
      notes.add("One of the game's observers failed on this: " + Refusal.plain(failure));
    } finally {
      spawns.close();
      despawns.close();
    }
  }

  /** Returns a change whose inverse also removes what the game spawned in response to it. */
  Change following(Change change) {
    return () -> {
      spawned.clear();
      despawned = 0;
      Change inverse = change.apply();
      List<Entity> extra = List.copyOf(spawned);
      int lost = despawned;
      return following(
          () -> {
            Change again = inverse.apply();
            takeBack(extra, lost);
            return again;
          });
    };
  }

  private void takeBack(List<Entity> extra, int lost) {
    List<Entity> alive = extra.stream().filter(world::isAlive).toList();
    alive.forEach(world::despawn);
    update(alive);
    if (!extra.isEmpty()) {
      notes.add(
          "The game had spawned %s in response, now gone too. Whatever else it did stays."
              .formatted(Notes.entities(extra.size())));
    }
    if (lost > 0) {
      notes.add(
          "The game had despawned %s in response, which cannot be brought back."
              .formatted(Notes.entities(lost)));
    }
  }
}
