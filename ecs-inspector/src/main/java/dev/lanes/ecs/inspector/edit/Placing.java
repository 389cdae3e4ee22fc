package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.inspector.edit.Writes.Write;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.scene.Looks;
import dev.lanes.ecs.inspector.scene.Point;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.tooling.Probe;
import dev.lanes.ecs.tooling.Row;
import dev.lanes.ecs.tooling.Worlds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The changes that move entities, or put a prefab's somewhere. */
record Placing(AnyWorld world, Looks looks, Changes changes, Writes writes, Notes notes) {
  /** Moves those that have a position by an offset, or so that an anchor is at a point. */
  Change move(List<Entity> entities, @Nullable Entity anchor, Point point) {
    Point offset = point;
    if (anchor != null) {
      Point from = looks.positionOf(world, Ids.alive(world, anchor).bits());
      if (from == null) {
        throw Refusal.invalid(Ids.of(anchor) + " no longer has a position.");
      }
      offset = point.minus(from);
    }
    List<Probe> axes = looks.position();
    List<Write> moves = new ArrayList<>();
    for (Entity entity : entities) {
      Point from = looks.positionOf(world, entity.bits());
      if (from != null) {
        // A sum could miss the grid by a rounding.
        Point to = entity.equals(anchor) ? point : from.plus(offset);
        moves.add(
            new Write(
                entity,
                List.<@Nullable Object>of(axes.get(0).stored(to.x()), axes.get(1).stored(to.y()))));
      }
    }
    return writes.store(axes, moves);
  }

  /** Spawns a prefab, which may set singletons too, and adds its entities to a list. */
  Change spawn(Prefab prefab, @Nullable Point point, List<Entity> spawned) {
    return () -> {
      World trial = Worlds.emptyLike(world);
      List<Entity> tried = Checks.spawnAccepted(prefab, trial);
      Map<Integer, Point> places = point == null ? Map.of() : places(trial, tried, point);
      List<Row> before =
          Types.singletons(world.schema()).stream().map(type -> Row.of(world, type, 0, 0)).toList();
      spawned.addAll(prefab.spawn(world));
      // Before the update, so that the game's observers find each in its place.
      places.forEach(
          (i, to) ->
              world.merge(
                  spawned.get(i), positionIn(trial, tried.get(i)), (own, any) -> moved(own, to)));
      List<Row> replaced =
          before.stream().filter(row -> !row.isSame(Row.of(world, row.type(), 0, 0))).toList();
      Change despawn = changes.arrive(spawned).apply();
      report(replaced, trial);
      return Change.all(List.of(writes.setSingletons(replaced), despawn));
    };
  }

  /** Returns where each entity goes if the first with a position is at a point, or refuses that. */
  private Map<Integer, Point> places(World trial, List<Entity> entities, Point point) {
    Map<Integer, Point> places = new HashMap<>();
    Point first = null;
    for (int i = 0; i < entities.size(); i++) {
      Point from = looks.positionOf(trial, entities.get(i).bits());
      if (from != null) {
        first = first == null ? from : first;
        Point to = point.plus(from.minus(first));
        moved(positionIn(trial, entities.get(i)), to);
        places.put(i, to);
      }
    }
    return places;
  }

  private Record positionIn(World trial, Entity entity) {
    return trial.get(entity, looks.position().get(0).type().recordClass());
  }

  private Record moved(Record position, Point to) {
    List<Probe> axes = looks.position();
    Row row = Row.of(axes.get(0).type(), position);
    row.setBits(axes.get(0), axes.get(0).stored(to.x()));
    row.setBits(axes.get(1), axes.get(1).stored(to.y()));
    return Checks.accepted(row);
  }

  private void report(List<Row> replaced, World trial) {
    if (!replaced.isEmpty()) {
      notes.add(
          replaced.stream()
              .map(row -> row.type().name())
              .collect(
                  Collectors.joining(
                      ", ", "It replaced the world's ", ". Undo takes that back too.")));
    }
    for (ComponentType<?> event : world.schema().events()) {
      if (!trial.unread(event.recordClass()).isEmpty()) {
        notes.add("It sent " + event.name() + " events, which Undo cannot take back.");
      }
    }
  }
}
