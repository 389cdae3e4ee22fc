package dev.lanes.benchmarks.suite;

/** {@link Tactics}, line for line, for the libraries whose components are objects. */
final class ObjectTactics {
  private ObjectTactics() {}

  static void steer(Parts.Place place, Parts.Speed speed, UnitParts.Goal goal, float dt) {
    float dx = goal.x - place.x;
    float dy = goal.y - place.y;
    float distance = (float) Math.sqrt(dx * dx + dy * dy);
    if (distance > SkirmishRules.NEAR) {
      float scale = SkirmishRules.TOP_SPEED / distance;
      float limit = SkirmishRules.THRUST * dt;
      speed.x += Tactics.clamp(dx * scale - speed.x, -limit, limit);
      speed.y += Tactics.clamp(dy * scale - speed.y, -limit, limit);
    }
    place.x += speed.x * dt;
    place.y += speed.y * dt;
  }

  static void decide(UnitParts.Mind mind, Parts.Life life, float dt) {
    switch (mind.stance) {
      case REST -> {
        life.hp += SkirmishRules.HEALING * dt;
        if (life.hp >= Rules.FULL_HP) {
          life.hp = Rules.FULL_HP;
          mind.stance = Stance.PATROL;
          mind.timer = mind.patience;
        }
      }
      case PATROL -> {
        mind.timer -= dt;
        if (mind.timer <= 0) {
          if (life.hp > SkirmishRules.BOLD_HP) {
            mind.stance = Stance.FIGHT;
            mind.timer = mind.patience;
          } else {
            mind.stance = Stance.REST;
          }
        }
      }
      case FIGHT -> {
        life.hp -= Rules.DRAIN * dt;
        mind.timer -= dt;
        if (life.hp < SkirmishRules.WOUNDED_HP) {
          mind.stance = Stance.FLEE;
          mind.timer = mind.patience;
        } else if (mind.timer <= 0) {
          mind.stance = Stance.PATROL;
          mind.timer = mind.patience;
        }
      }
      case FLEE -> {
        mind.timer -= dt;
        if (mind.timer <= 0) {
          mind.stance = Stance.REST;
        }
      }
    }
  }

  static void countDown(UnitParts.Cooldown cooldown, Alarms alarms, float dt) {
    cooldown.left -= dt;
    if (cooldown.left <= 0) {
      cooldown.left += SkirmishRules.COOLDOWN_SECONDS;
      alarms.ring(cooldown.unit);
    }
  }

  static void aim(Parts.Place place, UnitParts.Heading heading, Parts.Place enemy) {
    float dx = enemy.x - place.x;
    float dy = enemy.y - place.y;
    float distance = (float) Math.sqrt(dx * dx + dy * dy);
    if (distance > 0) {
      heading.x = dx / distance;
      heading.y = dy / distance;
    }
  }

  static void burn(Parts.Life life, Parts.Burning burning, float dt) {
    life.hp -= burning.rate * dt;
    if (life.hp <= 0) {
      life.hp = Rules.FULL_HP;
    }
  }
}
