package dev.lanes.demo.ships;

import dev.lanes.demo.game.Arena;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Uses;

/** The systems that move things. */
final class Motion {
  static final float SHIP_SPEED = 70;

  private static final float TURN = 1.6f;
  private static final float STAND_OFF = 260;
  private static final float ELBOW_ROOM = 110;
  private static final float MARGIN = 90;

  private Motion() {}

  /** Closes on the nearest enemy and then circles it, keeping clear of friends and walls. */
  @ForEach(parallel = true)
  @Uses(reads = Radar.class)
  static void steer(
      Entity self,
      ShipView ship,
      PositionView at,
      VelocityRef velocity,
      @Res Radar radar,
      float dt) {
    float x = offWall(at.x(), Arena.WIDTH);
    float y = offWall(at.y(), Arena.HEIGHT);
    Radar.Blip enemy = radar.nearest(ship.team().enemy(), at, 2 * Arena.WIDTH, self);
    if (enemy != null) {
      float distance = enemy.distanceTo(at.x(), at.y());
      float towardsX = (enemy.x() - at.x()) / distance;
      float towardsY = (enemy.y() - at.y()) / distance;
      float closing = Math.min(1, 2 * (distance / STAND_OFF - 1));
      x += closing * towardsX - towardsY / 2;
      y += closing * towardsY + towardsX / 2;
    }
    Radar.Blip friend = radar.nearest(ship.team(), at, ELBOW_ROOM, self);
    if (friend != null) {
      float distance = friend.distanceTo(at.x(), at.y());
      x += 2 * (at.x() - friend.x()) / distance;
      y += 2 * (at.y() - friend.y()) / distance;
    }
    float headingX = velocity.x() / SHIP_SPEED + x * TURN * dt;
    float headingY = velocity.y() / SHIP_SPEED + y * TURN * dt;
    float scale = SHIP_SPEED / length(headingX, headingY);
    velocity.setX(headingX * scale);
    velocity.setY(headingY * scale);
  }

  @ForEach
  static void move(PositionRef at, VelocityView velocity, float dt) {
    at.setX(at.x() + velocity.x() * dt);
    at.setY(at.y() + velocity.y() * dt);
  }

  @ForEach
  static void age(Entity entity, LifetimeRef life, Commands commands, float dt) {
    life.setSeconds(life.seconds() - dt);
    if (life.seconds() <= 0) {
      commands.despawn(entity);
    }
  }

  /** Puts each turret in its place on its ship. */
  static void carryTurrets(World world) {
    PositionAccess at = PositionAccess.of(world);
    VelocityAccess velocity = VelocityAccess.of(world);
    MountedOnAccess mounts = MountedOnAccess.of(world);
    world
        .links(MountedOn.class)
        .forEachParentFirst(
            (turret, ship) -> {
              float seconds = mounts.ahead(turret, ship) / SHIP_SPEED;
              at.setX(turret, at.x(ship) + velocity.x(ship) * seconds);
              at.setY(turret, at.y(ship) + velocity.y(ship) * seconds);
            });
  }

  /** Never quite 0, so that it is safe to divide by. */
  static float length(float x, float y) {
    return Math.max(1e-6f, (float) Math.sqrt(x * x + y * y));
  }

  private static float offWall(float place, float size) {
    return (Math.max(0, MARGIN - place) - Math.max(0, place - (size - MARGIN))) / 8;
  }
}
