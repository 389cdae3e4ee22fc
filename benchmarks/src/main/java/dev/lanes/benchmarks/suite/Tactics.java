package dev.lanes.benchmarks.suite;

import dev.lanes.ecs.annotations.ForEach;

/** The systems of a {@link Skirmish}, for Lanes. {@link ObjectTactics} has the peers' copy. */
final class Tactics {
  private Tactics() {}

  @ForEach(vectorised = true)
  static void steer(Sim_PlaceRef place, Sim_SpeedRef speed, Army_GoalView goal, float dt) {
    float dx = goal.x() - place.x();
    float dy = goal.y() - place.y();
    float distance = (float) Math.sqrt(dx * dx + dy * dy);
    if (distance > SkirmishRules.NEAR) {
      float scale = SkirmishRules.TOP_SPEED / distance;
      float limit = SkirmishRules.THRUST * dt;
      speed.setX(speed.x() + clamp(dx * scale - speed.x(), -limit, limit));
      speed.setY(speed.y() + clamp(dy * scale - speed.y(), -limit, limit));
    }
    place.setX(place.x() + speed.x() * dt);
    place.setY(place.y() + speed.y() * dt);
  }

  @ForEach(vectorised = true)
  static void decide(Army_MindRef mind, Sim_LifeRef life, float dt) {
    switch (mind.stance()) {
      case REST -> {
        life.setHp(life.hp() + SkirmishRules.HEALING * dt);
        if (life.hp() >= Rules.FULL_HP) {
          life.setHp(Rules.FULL_HP);
          mind.setStance(Stance.PATROL);
          mind.setTimer(mind.patience());
        }
      }
      case PATROL -> {
        mind.setTimer(mind.timer() - dt);
        if (mind.timer() <= 0) {
          if (life.hp() > SkirmishRules.BOLD_HP) {
            mind.setStance(Stance.FIGHT);
            mind.setTimer(mind.patience());
          } else {
            mind.setStance(Stance.REST);
          }
        }
      }
      case FIGHT -> {
        life.setHp(life.hp() - Rules.DRAIN * dt);
        mind.setTimer(mind.timer() - dt);
        if (life.hp() < SkirmishRules.WOUNDED_HP) {
          mind.setStance(Stance.FLEE);
          mind.setTimer(mind.patience());
        } else if (mind.timer() <= 0) {
          mind.setStance(Stance.PATROL);
          mind.setTimer(mind.patience());
        }
      }
      case FLEE -> {
        mind.setTimer(mind.timer() - dt);
        if (mind.timer() <= 0) {
          mind.setStance(Stance.REST);
        }
      }
    }
  }

  @ForEach(vectorised = true)
  static void countDown(Army_CooldownRef cooldown, Alarms alarms, float dt) {
    cooldown.setLeft(cooldown.left() - dt);
    if (cooldown.left() <= 0) {
      cooldown.setLeft(cooldown.left() + SkirmishRules.COOLDOWN_SECONDS);
      alarms.ring(cooldown.unit());
    }
  }

  @ForEach(vectorised = true)
  static void aim(
      Sim_PlaceView place,
      Army_HeadingRef heading,
      Army_TargetView target,
      Sim_PlaceAccess places) {
    long enemy = target.enemyBits();
    float dx = places.x(enemy) - place.x();
    float dy = places.y(enemy) - place.y();
    float distance = (float) Math.sqrt(dx * dx + dy * dy);
    if (distance > 0) {
      heading.setX(dx / distance);
      heading.setY(dy / distance);
    }
  }

  @ForEach(without = Army.Chilled.class)
  static void burn(Sim_LifeRef life, Army_BurningView burning, float dt) {
    life.setHp(life.hp() - burning.rate() * dt);
    if (life.hp() <= 0) {
      life.setHp(Rules.FULL_HP);
    }
  }

  static float clamp(float value, float least, float most) {
    return Math.max(least, Math.min(most, value));
  }
}
