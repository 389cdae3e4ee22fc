package dev.lanes.demo.game;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import java.nio.file.Path;
import java.util.List;

/**
 * What the physics can cope with. Lanes checks that a save fits the schema; whether a radius makes
 * sense is for the game to say. Play stays within these limits, but an edited file may not.
 */
public final class Limits {
  /** The most balls that a new game can have. */
  public static final int MAX_BALLS = 1_000_000;

  static final float MAX_VELOCITY = 2000;

  private static final float MIN_RADIUS = 0.1f;
  private static final float MAX_RADIUS = Arena.HEIGHT / 2;
  private static final double FULL_SHARE = 0.6;

  private final Path file;

  private Limits(Path file) {
    this.file = file;
  }

  static boolean hasRoom(World world) {
    return coveredShare(world) < FULL_SHARE;
  }

  /** Refuses a world, just loaded from this file, that the game cannot run. */
  static void check(World world, Path file) throws SaveException {
    Limits limits = new Limits(file);
    for (Entity ball : world.entities()) {
      limits.checkBall(world, ball);
    }
    limits.checkCrowding(world);
  }

  private void checkBall(World world, Entity ball) throws SaveException {
    for (Class<? extends Record> needed : List.of(Position.class, Velocity.class, Body.class)) {
      if (!world.has(ball, needed)) {
        throw refusal(ball + " has no " + needed.getSimpleName() + ". Every ball needs one.");
      }
    }
    Position position = world.get(ball, Position.class);
    Velocity velocity = world.get(ball, Velocity.class);
    checkRange(ball, "Position.x", position.x(), 0, Arena.WIDTH);
    checkRange(ball, "Position.y", position.y(), 0, Arena.HEIGHT);
    checkRange(ball, "Velocity.x", velocity.x(), -MAX_VELOCITY, MAX_VELOCITY);
    checkRange(ball, "Velocity.y", velocity.y(), -MAX_VELOCITY, MAX_VELOCITY);
    checkRange(ball, "Body.radius", world.get(ball, Body.class).radius(), MIN_RADIUS, MAX_RADIUS);
  }

  private void checkRange(Entity ball, String field, float value, float low, float high)
      throws SaveException {
    if (Float.isNaN(value) || value < low || value > high) {
      throw refusal(
          "%s of %s is %s. Use a number from %s to %s.".formatted(field, ball, value, low, high));
    }
  }

  /** A heap of balls defeats the grid: every ball in it touches every other. */
  private void checkCrowding(World world) throws SaveException {
    if (coveredShare(world) > 1) {
      throw refusal("the balls don't fit in the arena. Remove some, or make them smaller.");
    }
    Crowd crowd = new Crowd();
    crowd.copyFrom(world);
    Grid grid = new Grid();
    grid.build(crowd);
    if (grid.pairsToTest() > 1_000_000 + 200L * crowd.size) {
      throw refusal("too many balls are heaped in one place. Spread them out.");
    }
  }

  private static double coveredShare(World world) {
    var radii = BodyPool.radius(world.query(Body.class));
    return Math.PI * radii.copy().multiply(radii).sum() / Arena.AREA;
  }

  private SaveException refusal(String reason) {
    return new SaveException("Cannot load " + file + ": " + reason);
  }
}
