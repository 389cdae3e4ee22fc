package dev.lanes.demo.game;

import dev.lanes.demo.play.Editable;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.nio.file.Path;
import java.util.Random;

/**
 * A world of balls and what can happen to it. All that a tick depends on is in the world, so a
 * loaded game carries on exactly as the saved one would.
 */
public final class Game implements Editable {
  private static final float DT = 1f / TICKS_PER_SECOND;

  /** How far a click may miss, since the balls of a crowd are too small to aim at. */
  private static final float REACH = 8;

  private final World world;
  private final Query moving;
  private final Collisions collisions = new Collisions();

  Game(World world) {
    this.world = world;
    moving = world.query(Velocity.class).without(Static.class);
    PhysicsSystems.measureSpeed(world); // A save doesn't hold it.
  }

  /** Starts a game. The same count and seed always give the same one. */
  public static Game create(int balls, long seed) {
    World world = BallsSchema.newWorld();
    new Spawner(world, new Random(seed)).fill(balls);
    world.update();
    return new Game(world);
  }

  /** Resumes a saved game, unless the file is damaged or breaks the game's limits. */
  public static Game load(Path file) throws SaveException {
    World world = Saves.load(BallsSchema.INSTANCE, file);
    Limits.check(world, file);
    return new Game(world);
  }

  @Override
  public String pieceName() {
    return "ball";
  }

  @Override
  public void tick() {
    PhysicsSystems.move(world, DT);
    collisions.resolve(world);
    PhysicsSystems.bounceOffWalls(world);
    // A whole-field operation: one call covers the field of every entity in a query.
    VelocityPool.x(moving).clamp(-Limits.MAX_VELOCITY, Limits.MAX_VELOCITY);
    VelocityPool.y(moving).clamp(-Limits.MAX_VELOCITY, Limits.MAX_VELOCITY);
    PhysicsSystems.measureSpeed(world);
  }

  /** Throws a new ball from a point. Returns false if the arena is full. */
  @Override
  public boolean spawnAt(float x, float y, Random random) {
    if (!Limits.hasRoom(world)) {
      return false;
    }
    new Spawner(world, random).throwFrom(x, y);
    world.update();
    return true;
  }

  /** Removes the ball at a point, or the closest within reach. Returns false if there is none. */
  @Override
  public boolean despawnAt(float x, float y) {
    PositionAccess positions = PositionAccess.of(world);
    BodyAccess bodies = BodyAccess.of(world);
    Entity closest = null;
    float closestGap = REACH;
    for (Entity ball : world.entities()) {
      float gap =
          Physics.length(positions.x(ball) - x, positions.y(ball) - y) - bodies.radius(ball);
      if (gap < closestGap) {
        closest = ball;
        closestGap = gap;
      }
    }
    boolean found = world.tryDespawn(closest);
    world.update();
    return found;
  }

  /** Returns the mean speed of the balls that move, or 0 if none does. */
  public float meanSpeed() {
    return (float) VelocityPool.speed(moving).sum() / Math.max(1, moving.size());
  }

  @Override
  public World world() {
    return world;
  }
}
