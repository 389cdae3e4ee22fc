package dev.lanes.benchmarks.suite;

import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2S;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.S2I;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** Steer, states and countdown, in the form of {@link VectorSimulation}. */
final class VectorSkirmish extends ArraySkirmish {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);

  /** As many lanes as {@link #FLOATS}. */
  private static final VectorSpecies<Short> SHORTS =
      VectorSpecies.of(short.class, VectorShape.forBitSize(FLOATS.vectorBitSize() / 2));

  VectorSkirmish(Workload workload, int entities) {
    super(workload, entities);
  }

  @Override
  void steer() {
    float step = dt;
    float limit = SkirmishRules.THRUST * step;
    int end = FLOATS.loopBound(entities);
    for (int n = 0; n < end; n += FLOATS.length()) {
      FloatVector atX = FloatVector.fromArray(FLOATS, x, n);
      FloatVector atY = FloatVector.fromArray(FLOATS, y, n);
      FloatVector alongX = FloatVector.fromArray(FLOATS, speedX, n);
      FloatVector alongY = FloatVector.fromArray(FLOATS, speedY, n);
      FloatVector dx = FloatVector.fromArray(FLOATS, goalX, n).sub(atX);
      FloatVector dy = FloatVector.fromArray(FLOATS, goalY, n).sub(atY);
      FloatVector distance = dx.mul(dx).add(dy.mul(dy)).sqrt();
      VectorMask<Float> far = distance.compare(GT, SkirmishRules.NEAR);
      FloatVector scale = FloatVector.broadcast(FLOATS, SkirmishRules.TOP_SPEED).div(distance);
      // With a limit above 0, blends give the bits of min and max, which are slow on x86.
      FloatVector turnX = dx.mul(scale).sub(alongX);
      FloatVector turnY = dy.mul(scale).sub(alongY);
      turnX = turnX.blend(limit, turnX.compare(GT, limit)).blend(-limit, turnX.compare(LT, -limit));
      turnY = turnY.blend(limit, turnY.compare(GT, limit)).blend(-limit, turnY.compare(LT, -limit));
      alongX = alongX.blend(alongX.add(turnX), far);
      alongY = alongY.blend(alongY.add(turnY), far);
      alongX.intoArray(speedX, n);
      alongY.intoArray(speedY, n);
      atX.add(alongX.mul(step)).intoArray(x, n);
      atY.add(alongY.mul(step)).intoArray(y, n);
    }
    steerFrom(end);
  }

  /** Widens the stances to ints, since JDK 17 boxes a mask that is cast to another lane size. */
  @Override
  void decide() {
    float step = dt;
    int end = FLOATS.loopBound(entities);
    for (int n = 0; n < end; n += FLOATS.length()) {
      IntVector was =
          (IntVector) ShortVector.fromArray(SHORTS, stance, n).convertShape(S2I, INTS, 0);
      VectorMask<Float> rests = was.compare(EQ, REST).cast(FLOATS);
      VectorMask<Float> patrols = was.compare(EQ, PATROL).cast(FLOATS);
      VectorMask<Float> fights = was.compare(EQ, FIGHT).cast(FLOATS);

      FloatVector life = FloatVector.fromArray(FLOATS, hp, n);
      life =
          life.blend(life.add(SkirmishRules.HEALING * step), rests)
              .blend(life.sub(Rules.DRAIN * step), fights);
      FloatVector time = FloatVector.fromArray(FLOATS, timer, n);
      time = time.sub(step).blend(time, rests);

      VectorMask<Float> expires = time.compare(LE, 0f).andNot(rests);
      VectorMask<Float> heals = rests.and(life.compare(GE, Rules.FULL_HP));
      VectorMask<Float> toPatrol = heals.or(fights.and(expires));
      VectorMask<Float> toFight = patrols.and(expires).and(life.compare(GT, SkirmishRules.BOLD_HP));
      VectorMask<Float> toFlee = fights.and(life.compare(LT, SkirmishRules.WOUNDED_HP));

      life.blend(Rules.FULL_HP, heals).intoArray(hp, n);
      time.blend(FloatVector.fromArray(FLOATS, patience, n), toPatrol.or(toFight).or(toFlee))
          .intoArray(timer, n);
      // A later blend overrides an earlier one.
      IntVector next =
          was.blend(REST, expires.cast(INTS))
              .blend(PATROL, toPatrol.cast(INTS))
              .blend(FIGHT, toFight.cast(INTS))
              .blend(FLEE, toFlee.cast(INTS));
      ((ShortVector) next.convertShape(I2S, SHORTS, 0)).intoArray(stance, n);
    }
    decideFrom(end);
  }

  @Override
  void countDown() {
    int end = FLOATS.loopBound(entities);
    for (int n = countDownUntilDue(cooldown, 0, end, dt);
        n < end;
        n = countDownUntilDue(cooldown, n + FLOATS.length(), end, dt)) {
      countDownBetween(n, n + FLOATS.length());
    }
    countDownBetween(end, entities);
  }

  /**
   * Returns the first block in which an alarm is due, unchanged, or else the end. It is apart from
   * the scalar loop, since HotSpot optimises an innermost loop best.
   */
  private static int countDownUntilDue(float[] cooldowns, int from, int end, float dt) {
    for (int n = from; n < end; n += FLOATS.length()) {
      FloatVector left = FloatVector.fromArray(FLOATS, cooldowns, n).sub(dt);
      if (left.compare(LE, 0f).anyTrue()) {
        return n;
      }
      left.intoArray(cooldowns, n);
    }
    return end;
  }
}
