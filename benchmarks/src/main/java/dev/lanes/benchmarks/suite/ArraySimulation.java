package dev.lanes.benchmarks.suite;

import dev.lanes.ecs.Branchless;
import java.util.Arrays;

/**
 * Hand-written arrays, indexed by seat. They have no handles, so changing structure is a plain
 * write.
 */
class ArraySimulation extends MoverSimulation {
  float[] x = {};
  float[] y = {};
  float[] speedX = {};
  float[] speedY = {};
  float[] pushX = {};
  float[] pushY = {};
  float[] hp = {};
  float[] deadFor = {};
  private final float[] burn;
  private int[] picked = {};

  ArraySimulation(Workload workload, int entities) {
    super(workload, entities);
    burn = new float[entities];
  }

  @Override
  void spawnAll() {
    x = new float[entities];
    y = new float[entities];
    speedX = new float[entities];
    speedY = new float[entities];
    pushX = new float[workload.accelerates() ? entities / 2 : 0];
    pushY = new float[pushX.length];
    hp = new float[workload.hasHealth() ? entities : 0];
    deadFor = new float[hp.length];
    replace(0, entities, 0);
    for (int n = 0; n < pushX.length; n++) {
      pushX[n] = Rules.pushX(n);
      pushY[n] = Rules.pushY(n);
    }
    for (int n = 0; n < hp.length; n++) {
      hp[n] = Rules.startingHp(n);
      deadFor[n] = Rules.deadFor(n);
    }
  }

  @Override
  void flush() {}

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
    for (int n = 0; n < entities; n++) {
      speedX[n] = BranchlessSteps.bounced(x[n], speedX[n]);
      speedY[n] = BranchlessSteps.bounced(y[n], speedY[n]);
    }
  }

  @Override
  void think() {
    drain(hp, deadFor, dt);
    revive(hp, deadFor);
  }

  @Override
  void relax() {
    for (int n = 0; n < entities; n++) {
      x[n] = Rules.relaxFully(x[n], speedX[n], dt);
      y[n] = Rules.relaxFully(y[n], speedY[n], dt);
    }
  }

  @Override
  void pick(int[] seats) {
    picked = seats;
  }

  @Override
  void hit(int from, int to) {
    for (int i = from; i < to; i++) {
      hp[picked[i]] -= Rules.HIT;
    }
  }

  @Override
  void replace(int from, int to, int first) {
    for (int seat = from, n = first; seat < to; seat++, n++) {
      x[seat] = Rules.x(n);
      y[seat] = Rules.y(n);
      speedX[seat] = Rules.speedX(n);
      speedY[seat] = Rules.speedY(n);
    }
  }

  @Override
  void ignite(int from, int to) {
    Arrays.fill(burn, from, to, Rules.BURN);
  }

  @Override
  void extinguish(int from, int to) {
    Arrays.fill(burn, from, to, 0);
  }

  @Override
  int count() {
    return x.length;
  }

  @Override
  float[] describe(int seat) {
    boolean lives = workload.hasHealth();
    int tags = Rules.tagBits(tag -> workload == Workload.ARCHETYPES && Rules.hasTag(seat, tag));
    return new float[] {
      x[seat],
      y[seat],
      speedX[seat],
      speedY[seat],
      lives ? hp[seat] : 0,
      lives ? deadFor[seat] : 0,
      burn[seat],
      tags
    };
  }

  private static void addScaled(float[] x, float[] y, float[] byX, float[] byY, float dt) {
    for (int n = 0; n < byX.length; n++) {
      x[n] += byX[n] * dt;
      y[n] += byY[n] * dt;
    }
  }

  private static void drain(float[] hp, float[] deadFor, float dt) {
    for (int n = 0; n < hp.length; n++) {
      float alive = Branchless.isPositive(hp[n]);
      hp[n] -= alive * (Rules.DRAIN * dt);
      deadFor[n] += (1 - alive) * dt;
    }
  }

  private static void revive(float[] hp, float[] deadFor) {
    for (int n = 0; n < hp.length; n++) {
      float stays = Branchless.isPositive(Rules.RESPAWN_SECONDS - deadFor[n]);
      hp[n] = Branchless.select(stays, hp[n], Rules.FULL_HP);
      deadFor[n] *= stays;
    }
  }
}
