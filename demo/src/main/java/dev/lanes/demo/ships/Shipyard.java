package dev.lanes.demo.ships;

import static java.util.Objects.requireNonNull;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Builds ships, turrets and all, from the prefab in {@code ship.json}. */
final class Shipyard {
  private static final Prefab SHIP = read("ship.json");

  private Shipyard() {}

  /** Queues a ship that faces the enemy's side. */
  static Entity launch(World world, Team team, float x, float y) {
    return SHIP.spawn(world, new Ship(team, 0), new Position(x, y), forward(team)).get(0);
  }

  static Prefab prefab(Team team) {
    World dock = ShipsSchema.newWorld();
    launch(dock, team, 0, 0);
    dock.update();
    Motion.carryTurrets(dock);
    return Prefab.of(dock, dock.entities());
  }

  private static Velocity forward(Team team) {
    return new Velocity(team == Team.RED ? Motion.SHIP_SPEED : -Motion.SHIP_SPEED, 0);
  }

  private static Prefab read(String name) {
    try (InputStream in = Shipyard.class.getResourceAsStream(name)) {
      return Saves.loadPrefab(ShipsSchema.INSTANCE, requireNonNull(in, name));
    } catch (IOException brokenJar) {
      throw new UncheckedIOException(brokenJar);
    }
  }
}
