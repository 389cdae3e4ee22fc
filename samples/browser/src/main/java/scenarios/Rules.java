package scenarios;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Self;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Schedule;

final class Rules {
  private Rules() {}

  static Group of(AnyWorld world) {
    return new Schedule(world)
        .fixed("tick", 64)
        .add(
            RulesSystems.countJob(),
            RulesSystems.moveJob(),
            RulesSystems.bounceJob(),
            RulesSystems.stingJob(),
            RulesSystems.hurtJob(),
            RulesSystems.dieJob());
  }

  @ForEach
  static void count(ClockRef clock) {
    clock.setTicks(clock.ticks() * 6364136223846793005L + 1);
  }

  @ForEach(parallel = true)
  static void move(PositionRef at, VelocityView velocity, double dt) {
    at.setX(at.x() + velocity.x() * dt);
    at.setY(at.y() + velocity.y() * dt);
  }

  @ForEach(vectorised = true)
  static void bounce(PositionView at, VelocityRef velocity) {
    if (Math.sqrt(at.x() * at.x() + at.y() * at.y()) > 50) {
      velocity.setX(-velocity.x() / 1.1);
    }
  }

  @ForEach
  static void sting(@Self long self, PoisonView poison, HitSender hits) {
    hits.send(self, poison.stacks());
  }

  @ForEach
  static void hurt(HitView hit, HealthAccess health) {
    if (health.has(hit.victimBits())) {
      health.setPoints(hit.victimBits(), health.points(hit.victimBits()) - hit.amount());
    }
  }

  @ForEach(changed = Health.class)
  static void die(Entity self, HealthView health, Commands commands) {
    if (health.points() <= 0) {
      commands.despawn(self);
    }
  }

  @ForEach
  static void cool(EmberRef ember) {
    ember.setHeat(ember.heat() * 0.9f);
  }

  @ForEach
  static void flicker(EmberRef ember) {
    ember.setHeat(ember.heat() * 0.9f + 0.3f);
  }
}
