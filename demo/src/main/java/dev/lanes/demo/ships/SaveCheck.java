package dev.lanes.demo.ships;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Refuses an edited save that fits the schema, but lacks what the systems take for granted. */
final class SaveCheck {
  private final World world;
  private final Path file;

  SaveCheck(World world, Path file) {
    this.world = world;
    this.file = file;
  }

  void run() throws SaveException {
    if (world.query(Ship.class).size() > Battle.MAX_SHIPS) {
      throw refusal("it has more than " + Battle.MAX_SHIPS + " ships. Remove some.");
    }
    for (Entity entity : world.entities()) {
      require(entity, Position.class);
      if (world.has(entity, Ship.class)) {
        require(entity, Velocity.class);
        require(entity, Hull.class);
        requireTeam(entity, world.get(entity, Ship.class).team());
      }
      if (world.has(entity, Shot.class)) {
        require(entity, Velocity.class);
        requireTeam(entity, world.get(entity, Shot.class).team());
      }
      for (Entity ship : world.targets(entity, MountedOn.class)) {
        require(ship, Ship.class);
      }
      for (Entity ship : world.targets(entity, FiredBy.class)) {
        require(ship, Ship.class);
      }
    }
  }

  private void require(Entity entity, Class<? extends Record> component) throws SaveException {
    if (!world.has(entity, component)) {
      throw refusal(entity + " has no " + component.getSimpleName() + ". Give it one.");
    }
  }

  private void requireTeam(Entity entity, @Nullable Team team) throws SaveException {
    if (team == null) {
      throw refusal(entity + " has no team. Use RED or BLUE.");
    }
  }

  private SaveException refusal(String reason) {
    return new SaveException("Cannot load " + file + ": " + reason);
  }
}
