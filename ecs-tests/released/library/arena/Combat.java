package arena;

import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Res;

public final class Combat {
  private long visits;

  /** Returns a hash of the entities that {@link #watch} has visited, in order. */
  public long visits() {
    return visits;
  }

  @ForEach(changed = Position.class)
  public void watch(Entity entity) {
    visits = visits * 31 + entity.bits();
  }

  @ForEach(anyOf = {Body.class, Gear.class})
  public static void wound(HealthRef health, ScoreRef score, @Res Integer damage) {
    health.setPoints(health.points() - damage);
    health.setHurt(health.points() < 50);
    score.setPoints(score.points() + damage);
  }

  @ForEach
  public static void brood(BodyRef body, Health health) {
    body.setMood(health.hurt() ? Mood.AFRAID : Mood.ANGRY);
    body.setBag(health.points() & 1, body.bag(2) + health.points());
    body.setSizeY(body.sizeY() + body.pose(0, 1));
  }

  @ForEach
  public static void wear(GearRef gear) {
    gear.setTilt(-gear.tilt());
    gear.setAmmo((gear.ammo() + 37) % 256);
    gear.setHeat(gear.heat() - 100);
    gear.setFuel((gear.fuel() + 9001) % 65_536);
    gear.setDebt(gear.debt() - gear.ammo());
    gear.setSerial(gear.serial() + gear.fuel());
    gear.setWear(gear.wear() + 0.1);
  }

  @ForEach(parallel = true)
  public static void reap(Entity entity, HealthView health, PositionView at, Commands commands) {
    if (health.points() <= 0) {
      commands.despawn(entity);
      Commands.Token heir =
          commands.spawn(new Position(at.y(), at.x()), new Health(30, 0.5, false));
      commands.add(heir, new Velocity(1, -1));
    }
  }
}
