package dev.lanes.benchmarks.suite;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Bounce and ai over bare arrays, with the Vector API. No vector crosses a call, where HotSpot
 * might box it, and nothing is fused, which would change the bits.
 */
final class VectorSimulation extends ArraySimulation {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

  VectorSimulation(Workload workload, int entities) {
    super(workload, entities);
  }

  @Override
  void accelerate() {
    addScaled(speedX, speedY, pushX, pushY, dt);
  }

  @Override
  void move() {
    addScaled(x, y, speedX, speedY, dt);
  }

  @Override
  void bounce() {
    bounce(x, speedX);
    bounce(y, speedY);
  }

  @Override
  void think() {
    think(hp, deadFor, dt);
  }

  private static void addScaled(float[] x, float[] y, float[] byX, float[] byY, float dt) {
    int n = 0;
    for (int end = FLOATS.loopBound(byX.length); n < end; n += FLOATS.length()) {
      FloatVector stepX = FloatVector.fromArray(FLOATS, byX, n).mul(dt);
      FloatVector stepY = FloatVector.fromArray(FLOATS, byY, n).mul(dt);
      FloatVector.fromArray(FLOATS, x, n).add(stepX).intoArray(x, n);
      FloatVector.fromArray(FLOATS, y, n).add(stepY).intoArray(y, n);
    }
    for (; n < byX.length; n++) {
      x[n] += byX[n] * dt;
      y[n] += byY[n] * dt;
    }
  }

  private static void bounce(float[] places, float[] speeds) {
    int n = 0;
    for (int end = FLOATS.loopBound(places.length); n < end; n += FLOATS.length()) {
      VectorMask<Float> outside =
          FloatVector.fromArray(FLOATS, places, n).abs().compare(VectorOperators.GT, Rules.WALL);
      FloatVector speed = FloatVector.fromArray(FLOATS, speeds, n);
      speed.blend(speed.neg(), outside).intoArray(speeds, n);
    }
    for (; n < places.length; n++) {
      if (Math.abs(places[n]) > Rules.WALL) {
        speeds[n] = -speeds[n];
      }
    }
  }

  private static void think(float[] hps, float[] deadFors, float dt) {
    int n = 0;
    for (int end = FLOATS.loopBound(hps.length); n < end; n += FLOATS.length()) {
      FloatVector hp = FloatVector.fromArray(FLOATS, hps, n);
      FloatVector deadFor = FloatVector.fromArray(FLOATS, deadFors, n);
      FloatVector longer = deadFor.add(dt);
      VectorMask<Float> alive = hp.compare(VectorOperators.GT, 0f);
      VectorMask<Float> waits = longer.compare(VectorOperators.LT, Rules.RESPAWN_SECONDS);
      FloatVector.broadcast(FLOATS, Rules.FULL_HP)
          .blend(hp, waits)
          .blend(hp.sub(Rules.DRAIN * dt), alive)
          .intoArray(hps, n);
      FloatVector.zero(FLOATS).blend(longer, waits).blend(deadFor, alive).intoArray(deadFors, n);
    }
    for (; n < hps.length; n++) {
      if (hps[n] > 0) {
        hps[n] -= Rules.DRAIN * dt;
      } else if (deadFors[n] + dt < Rules.RESPAWN_SECONDS) {
        deadFors[n] += dt;
      } else {
        hps[n] = Rules.FULL_HP;
        deadFors[n] = 0;
      }
    }
  }
}
