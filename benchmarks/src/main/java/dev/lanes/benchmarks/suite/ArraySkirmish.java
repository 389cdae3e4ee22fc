package dev.lanes.benchmarks.suite;

/**
 * Hand-written arrays, indexed by seat, of the types that Lanes stores. An effect is a plain write.
 */
@SuppressWarnings("EnumOrdinal") // that is what a lane holds
class ArraySkirmish extends Skirmish {
  // As in the lane of an enum: the ordinal plus 1.
  static final short REST = 1;
  static final short PATROL = 2;
  static final short FIGHT = 3;
  static final short FLEE = 4;

  final float[] x = new float[entities];
  final float[] y = new float[entities];
  final float[] speedX = new float[entities];
  final float[] speedY = new float[entities];
  final float[] hp = new float[entities];
  final float[] goalX = new float[entities];
  final float[] goalY = new float[entities];
  final float[] timer = new float[entities];
  final float[] patience = new float[entities];
  final float[] cooldown = new float[entities];
  final short[] stance = new short[entities];
  final int[] unit = new int[entities];
  private final int[] target = new int[entities];
  private final float[] headingX = new float[entities];
  private final float[] headingY = new float[entities];
  private final float[] burn = new float[entities];
  private final float[] chill = new float[entities];

  ArraySkirmish(Workload workload, int entities) {
    super(workload, entities);
  }

  @Override
  void spawnAll() {
    for (int n = 0; n < entities; n++) {
      Recruit recruit = Recruit.of(n, entities);
      x[n] = recruit.x();
      y[n] = recruit.y();
      speedX[n] = recruit.speedX();
      speedY[n] = recruit.speedY();
      hp[n] = recruit.hp();
      goalX[n] = recruit.goalX();
      goalY[n] = recruit.goalY();
      timer[n] = recruit.timer();
      patience[n] = recruit.patience();
      cooldown[n] = recruit.cooldown();
      stance[n] = (short) (recruit.stance().ordinal() + 1);
      unit[n] = n;
    }
  }

  @Override
  void flush() {}

  @Override
  void setTarget(int seat, int targetSeat) {
    target[seat] = targetSeat;
  }

  @Override
  void steer() {
    steerFrom(0);
  }

  final void steerFrom(int first) {
    for (int n = first; n < entities; n++) {
      float dx = goalX[n] - x[n];
      float dy = goalY[n] - y[n];
      float distance = (float) Math.sqrt(dx * dx + dy * dy);
      if (distance > SkirmishRules.NEAR) {
        float scale = SkirmishRules.TOP_SPEED / distance;
        float limit = SkirmishRules.THRUST * dt;
        speedX[n] += Tactics.clamp(dx * scale - speedX[n], -limit, limit);
        speedY[n] += Tactics.clamp(dy * scale - speedY[n], -limit, limit);
      }
      x[n] += speedX[n] * dt;
      y[n] += speedY[n] * dt;
    }
  }

  @Override
  void decide() {
    decideFrom(0);
  }

  final void decideFrom(int first) {
    for (int n = first; n < entities; n++) {
      switch (stance[n]) {
        case REST -> {
          hp[n] += SkirmishRules.HEALING * dt;
          if (hp[n] >= Rules.FULL_HP) {
            hp[n] = Rules.FULL_HP;
            stance[n] = PATROL;
            timer[n] = patience[n];
          }
        }
        case PATROL -> {
          timer[n] -= dt;
          if (timer[n] <= 0) {
            if (hp[n] > SkirmishRules.BOLD_HP) {
              stance[n] = FIGHT;
              timer[n] = patience[n];
            } else {
              stance[n] = REST;
            }
          }
        }
        case FIGHT -> {
          hp[n] -= Rules.DRAIN * dt;
          timer[n] -= dt;
          if (hp[n] < SkirmishRules.WOUNDED_HP) {
            stance[n] = FLEE;
            timer[n] = patience[n];
          } else if (timer[n] <= 0) {
            stance[n] = PATROL;
            timer[n] = patience[n];
          }
        }
        case FLEE -> {
          timer[n] -= dt;
          if (timer[n] <= 0) {
            stance[n] = REST;
          }
        }
        default -> throw new IllegalStateException("No stance is " + stance[n] + ".");
      }
    }
  }

  @Override
  void countDown() {
    countDownBetween(0, entities);
  }

  final void countDownBetween(int from, int to) {
    for (int n = from; n < to; n++) {
      cooldown[n] -= dt;
      if (cooldown[n] <= 0) {
        cooldown[n] += SkirmishRules.COOLDOWN_SECONDS;
        alarms.ring(unit[n]);
      }
    }
  }

  @Override
  void setPlace(int seat, float newX, float newY) {
    x[seat] = newX;
    y[seat] = newY;
  }

  @Override
  void aim() {
    for (int n = 0; n < entities; n++) {
      float dx = x[target[n]] - x[n];
      float dy = y[target[n]] - y[n];
      float distance = (float) Math.sqrt(dx * dx + dy * dy);
      if (distance > 0) {
        headingX[n] = dx / distance;
        headingY[n] = dy / distance;
      }
    }
  }

  @Override
  void visit() {
    for (int n = 0; n < entities; n++) {
      x[n] += speedX[n] * dt;
      y[n] += speedY[n] * dt;
    }
  }

  @Override
  void toggleBurning(int seat) {
    burn[seat] = Rules.BURN - burn[seat];
  }

  @Override
  void toggleChilled(int seat) {
    chill[seat] = SkirmishRules.CHILL - chill[seat];
  }

  @Override
  void burn() {
    for (int n = 0; n < entities; n++) {
      if (burn[n] != 0 && chill[n] == 0) {
        hp[n] -= burn[n] * dt;
        if (hp[n] <= 0) {
          hp[n] = Rules.FULL_HP;
        }
      }
    }
  }

  @Override
  UnitState state(int n) {
    return new UnitState(
        x[n],
        y[n],
        speedX[n],
        speedY[n],
        hp[n],
        Stance.values()[stance[n] - 1],
        timer[n],
        cooldown[n],
        headingX[n],
        headingY[n],
        burn[n],
        chill[n]);
  }
}
