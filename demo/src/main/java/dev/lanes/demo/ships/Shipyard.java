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
    Velocity forward = new Velocity(team == Team.RED ? Motion.SHIP_SPEED : -Motion.SHIP_SPEED, 0);
    return SHIP.spawn(world, new Ship(team, 0), new Position(x, y), forward).get(0);
  }

  private static Prefab read(String name) {
    try (InputStream in = Shipyard.class.getResourceAsStream(name)) {
      return Saves.loadPrefab(ShipsSchema.INSTANCE, requireNonNull(in, name));
    } catch (IOException brokenJar) {
      throw new UncheckedIOException(brokenJar);
    }
  }
}
