package dev.lanes.demo.ships;

import static java.util.Objects.requireNonNull;

import dev.lanes.demo.game.Arena;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Uses;

/** The systems that fire shots, land them and sink ships. */
final class Combat {
  static final float SHIP_RADIUS = 22;

  private static final float RANGE = 380;
  private static final float SHOT_SPEED = 420;
  private static final float BARREL = 12;

  private Combat() {}

  @ForEach(parallel = true, with = MountedOn.class)
  @Uses(reads = {Ship.class, Radar.class})
  static void fire(
      Entity self,
      TurretRef turret,
      PositionView at,
      Links<MountedOn> mounts,
      ShipAccess ships,
      @Res Radar radar,
      Commands commands,
      float dt) {
    turret.setReload(Math.max(0, turret.reload() - dt));
    Entity ship = requireNonNull(mounts.target(self));
    Team team = ships.team(ship);
    Radar.Blip enemy = radar.nearest(team.enemy(), at, RANGE, ship);
    if (enemy == null) {
      return;
    }
    float distance = enemy.distanceTo(at.x(), at.y());
    turret.setAimX((enemy.x() - at.x()) / distance);
    turret.setAimY((enemy.y() - at.y()) / distance);
    if (turret.reload() == 0) {
      turret.setReload(turret.period());
      Commands.Token shot =
          commands.spawn(
              new Shot(team),
              new Position(at.x() + turret.aimX() * BARREL, at.y() + turret.aimY() * BARREL),
              new Velocity(turret.aimX() * SHOT_SPEED, turret.aimY() * SHOT_SPEED),
              new Lifetime(RANGE / SHOT_SPEED));
      commands.relate(shot, new FiredBy(), ship);
    }
  }

  /** Not parallel: it writes to the ships, and two shots may hit the same one. */
  @ForEach
  @Uses(reads = Radar.class)
  static void strike(
      Entity self,
      ShotView shot,
      PositionView at,
      Links<FiredBy> shooters,
      HullAccess hulls,
      ShipAccess ships,
      ScoreRef score,
      @Res Radar radar,
      Commands commands) {
    Radar.Blip victim = radar.nearest(shot.team().enemy(), at, SHIP_RADIUS, self);
    if (victim == null) {
      return;
    }

    hulls.setLeft(victim.ship(), hulls.left(victim.ship()) - 1);
    score.set(score.get().withHitBy(shot.team()));
    Entity shooter = shooters.target(self);
    if (shooter != null) {

      ships.setHits(shooter, ships.hits(shooter) + 1);
    }
    commands.despawn(self);
  }

  /** A new ship sails from the loser's home edge, so that the battle never ends. */
  @ForEach(changed = Hull.class)
  static void sink(Entity self, HullView hull, ShipView ship, PositionView at, World world) {
    if (hull.left() <= 0) {
      world.despawn(self);
      Shipyard.launch(world, ship.team(), ship.team() == Team.RED ? 0 : Arena.WIDTH, at.y());
    }
  }
}
