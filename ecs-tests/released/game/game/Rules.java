package game;

import arena.BodyRef;
import arena.ChildOf;
import arena.Frozen;
import arena.GearRef;
import arena.GearView;
import arena.HealthRef;
import arena.HealthView;
import arena.Mood;
import arena.Position;
import arena.PositionRef;
import arena.PositionView;
import arena.ScoreRef;
import arena.Velocity;
import arena.VelocityRef;
import arena.VelocityView;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;

/** Today's loops over the refs, views and pools that the release generated. */
final class Rules {
  private Rules() {}

  @ForEach
  static void fall(VelocityRef velocity, float dt) {
    velocity.setY(velocity.y() - 9.8f * dt);
  }

  @ForEach
  static void rebound(PositionView position, VelocityRef velocity) {
    if (Math.abs(position.y()) > 50) {
      velocity.setY(-velocity.y());
    }
  }

  // Writes only some rows of a tracked component, so only those may count as changed.
  @ForEach
  static void wrap(PositionRef position) {
    if (position.x() > 40) {
      position.setX(position.x() - 80);
    } else if (position.y() < -40) {
      position.setY(-40);
    }
  }

  @ForEach(without = Frozen.class)
  static void heal(HealthRef health, int amount) {
    if (health.points() > 0 && health.points() < 60) {
      health.setPoints(health.points() + amount);
    }
  }

  @ForEach
  static void shield(HealthRef health) {
    if (health.hurt() || health.shield() > 0.75) {
      health.setShield(health.shield() * 0.5);
    } else {
      health.setHurt(health.shield() < 0.1);
    }
  }

  @ForEach(parallel = true)
  static void charge(ChargeRef charge, VelocityView velocity, float dt) {
    float level = charge.level() + Math.abs(velocity.x()) * dt;
    if (level >= 10) {
      level = 0;
      charge.setBursts(charge.bursts() + 1);
    }
    charge.setLevel(level);
  }

  @ForEach
  static void reload(GearRef gear) {
    if (gear.ammo() > 127) {
      gear.setAmmo(gear.ammo() - 100);
    }
  }

  @ForEach
  static void grow(BodyRef body, PositionView position) {
    if (position.x() < body.pose(0, 0)) {
      body.setSizeY(body.sizeY() + 1);
      body.setPose(1, 1, position.y());
    }
  }

  @ForEach
  static void soothe(BodyRef body, @Maybe GearView gear) {
    if (body.mood() == Mood.ANGRY && gear == null) {
      body.setMood(Mood.CALM);
      body.setBag(2, body.bag(0));
    }
  }

  @ForEach(with = Charge.class)
  static Velocity limit(Velocity velocity) {
    return velocity.x() > 30 ? new Velocity(30, velocity.y()) : velocity;
  }

  @ForEach(changed = Position.class)
  static void count(PositionView position, ScoreRef score) {
    if (position.x() < 0) {
      score.setPoints(score.points() + 1);
    }
  }

  @ForEach(with = ChildOf.class)
  static void orphan(Entity child, HealthView health, Links<ChildOf> parents, Commands commands) {
    if (health.points() < 50) {
      commands.unrelate(child, ChildOf.class, parents.target(child));
    }
  }
}
