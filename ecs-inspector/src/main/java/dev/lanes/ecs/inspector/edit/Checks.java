package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Owner;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.tooling.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs records' constructors, which edits bypass. A value that one refuses would crash the game.
 */
final class Checks {
  private Checks() {}

  /** Returns why the constructor refuses some values, or null. */
  static @Nullable String objection(Row row) {
    try {
      row.toRecord();
      return null;
    } catch (RuntimeException refused) {
      return Refusal.plain(refused);
    }
  }

  static Record accepted(Row row) {
    try {
      return row.toRecord();
    } catch (RuntimeException refused) {
      throw Refusal.invalid(
          "%s refuses those values: %s".formatted(row.type().name(), Refusal.plain(refused)));
    }
  }

  /** Spawns a prefab in an empty world, and refuses it if it has such a value. */
  static List<Entity> spawnAccepted(Prefab prefab, World trial) {
    List<ComponentType<?>> singletons = Types.singletons(trial.schema());
    List<Entity> entities = prefab.spawn(trial);
    trial.update();
    for (ComponentType<?> type : singletons) {
      if (!Row.defaults(type).isSame(Row.of(trial, type, 0, 0))) {
        require(trial, new Owner(type, null, null), "Its singleton");
      }
    }
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      String where = "In its entity number " + (i + 1) + ",";
      for (Class<? extends Record> type : trial.componentsOf(entity)) {
        require(trial, new Owner(trial.schema().component(type), entity, null), where);
      }
      for (ComponentType<?> type : trial.schema().relations()) {
        for (Entity target : trial.targets(entity, type.recordClass())) {
          require(trial, new Owner(type, entity, target), where);
        }
      }
    }
    return entities;
  }

  private static void require(World trial, Owner owner, String where) {
    String objection = objection(owner.row(trial));
    if (objection != null) {
      throw Refusal.invalid(
          "Nothing was added. %s %s is refused: %s"
              .formatted(where, owner.type().name(), objection));
    }
  }
}
